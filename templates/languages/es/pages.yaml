# Todas las palabras impresas, traducidas del inglés por un modelo de IA.
# Lo que va entre {llaves} se deja como está.
format: 1
code: es
words:
  credit: Rot & Schwarz es un juego de Eulenspiele. Esta edición para imprimir no es oficial.
  credit_short: Un juego de Eulenspiele. Edición no oficial.
  decimal_mark: ","
  name: Nombre
  date: Fecha
  sheet_of: Hoja {number} de {count}
  ruler: Esta regla debe medir {length} mm
  made_for: Para papel {paper}
  print_actual: Imprime a tamaño real (100 %), sin «ajustar a la página».

  tiles: Fichas
  fronts: Caras
  backs: Dorsos
  set_number: Serie {number}
  feed: Sentido de entrada
  print_duplex_long: Usa cartulina. Imprime a doble cara, por el borde largo.
  print_duplex_short: Usa cartulina. Imprime a doble cara, por el borde corto.
  print_manual: Imprime las caras en cartulina. Da la vuelta a cada hoja e imprime su dorso, metiendo primero el mismo borde corto. Las dos flechas deben apuntar al mismo lado.
  back_order_advice: "¿En qué orden? Vuelve a meter el montón impreso. Si la impresora toma primero la primera hoja, usa «back_order: same». Si toma la última, usa «back_order: reverse»."
  print_fold: Imprime por una cara. Dobla por la línea de rayas, con el dibujo hacia fuera. Pega las dos mitades y déjalas secar en plano.
  print_separate: Imprime por una cara. Pega las caras y los dorsos a los dos lados de un cartón, alineados con alfileres en las tres dianas.
  print_none: Usa cartulina. Imprime por una cara.
  cut_shared: "Con cúter y regla: corta de marca a marca, primero las líneas inclinadas. Con tijeras: recorta primero cada bloque."
  cut_spaced: Recorta cada ficha por su línea fina.
  cut_machine: Alinea el archivo de corte con las tres dianas.
  cut_from_front: Corta por el lado de las caras. El dibujo sobresale de los cortes a propósito.
  silhouette_marks: "Pon {count} marcas de registro: {length} mm de largo, 0,5 mm de grosor y {inset} mm de margen por todos los lados."
  silhouette_marks_apart: "Pon {count} marcas de registro: {length} mm de largo, 0,5 mm de grosor, {inset} mm de margen a los lados y {top} mm arriba y abajo."
  silhouette_cuts: Centra el archivo de corte en la página. Mide {width} × {height} mm. Este borde entra primero en la máquina.
  cricut_all_backs: Imprime tiles-backs.pdf en cartulina, a tamaño real. La imagen va en la otra cara de cada hoja.
  cricut_times: Imprime y corta esta imagen {count} veces en total.
  cricut_upload: Sube la imagen a Design Space para «Imprimir y luego cortar» y ponla a {size}. No la gires.
  cricut_bleed: Imprime desde Design Space con el sangrado activado y luego corta. El fondo oscuro es transparente en la imagen.
  cricut_other_side: Imprime {file} en la otra cara, con este borde abajo.

  calibration: Calibración
  calibrate_print: Imprime las dos páginas en una misma hoja de papel, a tamaño real (100 %).
  calibrate_print_two: Imprime las páginas 1 y 2 en una misma hoja de papel, a tamaño real (100 %).
  calibrate_steps_follow: Los pasos están en la página 3.
  calibrate_duplex_long: Elige doble cara, por el borde largo. Si das la vuelta a la hoja a mano, vuelve a entrar primero el mismo borde corto.
  calibrate_duplex_short: Elige doble cara, por el borde corto. Si das la vuelta a la hoja a mano, entra primero el otro borde corto.
  calibrate_manual: Imprime la página 1. Vuelve a meter la hoja para imprimir su cara en blanco, con el mismo borde corto primero. Imprime la página 2. Las dos flechas deben apuntar al mismo borde.
  calibrate_turn: Pon la hoja a contraluz, con las escalas hacia ti.
  calibrate_read: Se transparenta la cruz de la otra cara. Lee x donde su línea vertical corta la escala de abajo, e y donde su línea horizontal corta la de la derecha.
  calibrate_angle: Lee las líneas que se transparentan en A y en B, y suma los dos números con sus signos. Ese es el ángulo.
  calibrate_write: Escribe las líneas de abajo en rsprint.yaml. Imprime otra vez esta hoja para comprobar que todo marca 0.

  tangram: Tangram
  challenges: Retos de tangram
  solutions: Soluciones
  mats: Plantillas de tangram
  one_puzzle: Un reto para resolver
  grade: Nivel {grade}
  tile_count: "{count} fichas"
  any_nine: 9 fichas a elegir
  how_to_play: Cómo se juega
  tangram_rule: "Toma una serie: las diez fichas con el mismo dorso. Rellena la figura con ellas, boca arriba. No dejes huecos ni pongas una ficha sobre otra. Los círculos que se juntan deben ser del mismo color. Para nosotros, también cuenta si solo se tocan las esquinas."
  nine_tiles: Nueve fichas
  nine_tiles_rule: ¿Dice «9 fichas»? Entonces sobra una, y no siempre tiene que ser la misma. ¿Dice «9 fichas a elegir»? Entonces aparta la que quieras. Con las otras nueve siempre sale.
  alone_or_race: En solitario o compitiendo
  race_rule: Juega a tu ritmo o echa una carrera. En una carrera, cada cual toma una serie y forma la misma figura. Quien acaba primero gana un punto.
  grades_and_hints: Niveles y pistas
  hint_silhouette: El nivel 1 es fácil y el 5 es difícil. ¿No te sale? Rellena primero la forma. Luego cambia fichas hasta que los colores coincidan.
  hint_grid: El nivel 1 es fácil y el 5 es difícil. Las líneas finas forman triángulos. Cada ficha cubre dos.
  hint_clues: El nivel 1 es fácil y el 5 es difícil. Empieza por las fichas del dibujo. Después solo hay una manera de terminar.
  solution_count: Una de {count} soluciones
  only_solution: La única solución.
  clue_stars: Empieza por las estrellas.
  solutions_in_all: "{count} soluciones en total"
  see_page: "Más soluciones: página {page}"
  ten_cases: Aparta la ficha que quieras y búscala aquí. El dibujo de al lado muestra cómo colocar las otras nueve.
  mat_join: Recorta por la línea de rayas y solapa las hojas de modo que coincidan las dianas con la misma letra.
  first_puzzles: Primeros retos
  first_solutions: Soluciones de los primeros retos
  big_pictures: Dibujos grandes
  tiles_of_sets: "{count} fichas de {sets} series"
  hint_outlines: El nivel 1 es fácil y el 5 es difícil. Las líneas muestran dónde van las fichas. Descubre cuál va en cada sitio.
  scale_key: En esta página, una ficha tiene este tamaño.
  scaled: "No está a tamaño real: coloca tus fichas junto a la página."
  hole_key: La zona rayada queda vacía.
  match_key: Rojo con rojo, negro con negro.
  first_advice: Toma las fichas indicadas y ponlas sobre el dibujo. Los círculos que se juntan deben ser del mismo color.
  puzzle_rule: Rellena la figura con fichas, boca arriba. No dejes huecos. Los círculos que se juntan deben ser del mismo color. Para nosotros, también cuenta si solo se tocan las esquinas.
  first_rule: Son figuras pequeñas. Toma solo las fichas indicadas.
  big_rule: Cada dibujo dice cuántas series necesita. Júntalas. Pueden sobrar fichas.
  experts: Para expertos
  expert_rule: Al cambiar el rojo por el negro, toda solución se convierte en otra. Por eso una figura tiene al menos dos, y estas tienen dos o cuatro. El esfuerzo cuenta las fichas que coloca quien las prueba todas, una tras otra.
  expert_promise: Ninguna figura tiene más de cuatro soluciones. ¿Encontrarás una?
  effort: Esfuerzo {effort}
  few_solutions: "{count} soluciones"
  hint_rising: El nivel 1 muestra dónde van las fichas. En el nivel 2 ya hay tres puestas. A partir del nivel 3, todo depende de ti.
  by_author: de {author}
  week_of: Semana {week} · {count} por semana
  see_all: "Todas las soluciones: página {page}"
  one_way: Una solución posible
  any_spare: Puede sobrar cualquier ficha.
  other_spares: También puede sobrar otra ficha.
  steps: Pistas
  step_of: Pista {number} de {count}
  blank: Tu propia figura
  blank_name: ¿Cómo se llama?
  blank_advice: Pon fichas sobre los triángulos y dibuja su contorno.
  family_mirror: Espejo
  family_whirl: Remolino
  family_pebble: Guijarro
  nickname_start: Ba Bo Da Do Fa Fe La Li Lu Ma Mi Mo Sa Su Ta Ti
  nickname_middle: be bi na le li lo lu ma mi ri ro va
  nickname_end: bo mo sa lo na no ra ti
  nickname_unfit: anal biti bobera dolor dolos domin falo famin fanati felon lelo libi lolo lunati malo mama mamil morir morol moron moros obesa orin sumis urin babe femin labi lubin manat mibin

  score_sheet: Hoja de puntos
  race_sheet: Carrera de tangram
  solo_sheet: Diario de retos
  tournament_sheet: Torneo
  progress_sheet: Retos resueltos
  progress_footer: Marca cada reto resuelto. Rot & Schwarz es un juego de Eulenspiele; edición no oficial.
  progress_footer_plain: Marca cada reto resuelto.
  group: Clase o grupo
  turn_column: Turno
  number_column: N.º
  points: puntos
  running_total: total
  sum: Suma
  winner: Ganador/a
  figure: Figura
  level: Nivel
  time: Tiempo
  remarks: Notas
  game: Partida
  place: Puesto
  event: Evento
  race_footer: Quien acaba primero una figura gana un punto. Rot & Schwarz es un juego de Eulenspiele; edición no oficial.
  race_footer_plain: Quien acaba primero una figura gana un punto.
  reminder_angle: "Ángulo cerrado: {score} puntos, uno por círculo."
  pad: Bloc de puntos
  pad_cover: Tapa y contratapa
  pad_guide: "{title}: cómo hacer el bloc"
  pad_print_one: Imprime las hojas de puntos por una cara, a tamaño real.
  pad_print_long: Imprime las hojas de puntos a doble cara, por el borde largo, a tamaño real.
  pad_print_short: Imprime las hojas de puntos a doble cara, por el borde corto, a tamaño real.
  pad_print_cover: Imprime la tapa y la contratapa en cartulina.
  pad_cut: Corta cada página en {count}, por sus marcas cortas. Corta pocas páginas cada vez y mantenlas en orden. Con cúter y regla, el borde queda más limpio.
  pad_stack: Apila las hojas, todas en el mismo sentido.
  pad_stack_numbered: Apila los montoncitos en orden de lectura, con el de arriba a la izquierda encima. Así los números quedan seguidos.
  pad_stack_cover: Pon la contratapa debajo, con lo impreso hacia abajo, y la tapa encima.
  pad_glue_top: Iguala el montón y ponlo bajo un libro pesado. Unta cola blanca en el canto de arriba. Deja secar media hora y da otra capa. Un bloc fino también se puede grapar.
  pad_glue_left: Iguala el montón y ponlo bajo un libro pesado. Unta cola blanca en el canto izquierdo. Deja secar media hora y da otra capa. Un bloc fino también se puede grapar.
  reminder_bridge: "Puente: {score} puntos si toca solo por dos lados opuestos."

  rules: Reglas
  tagline: Reglas del juego de fichas para 1 a 6 jugadores, a partir de 6 años
  aim: Rojo con rojo y negro con negro. Cierra ángulos y construye puentes para puntuar. ¿Quién logrará más puntos?
  material: Qué necesitas
  material_text: |
    Cada cual toma una serie: diez fichas distintas con el mismo dorso.
    En cada esquina hay un círculo negro, o uno rojo con el centro blanco.
    También hacen falta una hoja de puntos y un lápiz.
  material_arcs: El arco de cada círculo te ayudará a contar.
  material_discs: La mancha clara de cada círculo te ayudará a contar.
  setup: Preparación
  setup_text: |
    Mezcla tus fichas y apílalas boca abajo. Se elige quién empieza.
    ¿Empiezas tú? Pon tu ficha de arriba en el centro, boca arriba.
    ¿Es toda roja o toda negra? Devuélvela a cualquier parte de tu montón y pon la que quede arriba. Esa se queda, salga la que salga. Después ya no se devuelve ninguna.
  turn: Tu turno
  turn_text: |
    El turno pasa hacia la izquierda. Toma la ficha de arriba de tu montón.
    Ponla de modo que al menos un lado entero toque otra ficha. Puedes girarla, pero no ponerla boca abajo.
    Los círculos que se juntan deben ser del mismo color.
    ¿Ganas puntos? Anótalos.
  turn_caption: La ficha nueva encaja.
  misfit_caption: ¡No! Negro con rojo.
  our_reading: "Lo que las reglas originales no aclaran: así lo jugamos"
  our_reading_text: Los colores deben coincidir aunque solo se toquen las esquinas. Ninguna ficha va sobre otra. Siempre se permite dejar huecos.
  angles: Cerrar un ángulo
  angles_text: |
    ¿Tu ficha llena el último hueco alrededor de una esquina? Entonces cierras un ángulo.
    Cuenta los círculos que se juntan ahí: ganas de 3 a 6 puntos.
    Una ficha puede cerrar hasta cuatro ángulos. ¡Súmalos! Nunca es obligatorio cerrar uno.
  angles_arcs: Ahí los arcos forman una rueda entera.
  angles_discs: Ahí las manchas forman un disco.
  angle_caption: "Un ángulo: {score} puntos"
  angles_caption: "Tres ángulos: {score} puntos"
  bridge: Construir un puente
  bridge_text: |
    ¿Tu ficha solo toca a otras por dos lados opuestos? Así quedan unidas dos fichas que no son vecinas.
    Eso es un puente. Vale {score} puntos.
    Puede dejar un hueco triangular, donde no cabe ninguna ficha.
  bridge_caption: "Un puente: {score} puntos"
  hole: hueco
  end: El final
  end_text: La partida acaba cuando se pone la última ficha. Suma tus puntos. ¡Gana quien tenga más!
  first_game: Partida de ejemplo
  first_game_text: Así empieza una partida. La ficha de borde grueso es la nueva. ¡Pon tú las mismas fichas y cuenta los círculos de cada rueda!
  first_game_foxes: Zorros
  first_game_owls: Búhos
  first_game_turn: "Turno {turn}, {player}: {score} puntos"
  house_rule: Nuestra regla casera, que no está en el juego publicado
  house_rule_text: ¿Tu ficha no encaja en ningún sitio? Es raro, y solo ocurre al principio. Apártala boca arriba y saca de tu montón hasta que una encaje. Si en otro turno encaja una apartada, ponla en vez de sacar otra. Si nada encaja, pasas. Si todos pasan, la partida acaba.
  tangram_text: |
    Rellena una figura con las diez fichas de una serie. Algunas llevan menos: fíjate en el número. Los colores deben coincidir.
    Juega en solitario o haz una carrera con la misma figura. Quien acaba primero gana un punto.
  rule_cards: Tarjetas de reglas
  rule_card_start: Mezcla tus diez fichas, boca abajo. Quien empieza pone su ficha de arriba. Si es toda roja o toda negra, la devuelve y pone la de arriba.
  rule_card_turn: "En sentido horario, pon tu ficha de arriba con un lado entero contra otra. Rojo con rojo, negro con negro. Gírala, pero siempre boca arriba. Regla casera: si no encaja, saca más hasta que una encaje."

  box: Caja
  box_number: Caja {number}
  box_players: 1 a 6 jugadores, a partir de 6 años
  box_contents: "{count} fichas para un juego de colocación y retos de tangram"
  lid: Tapa
  tray: Base
  cut: cortar
  fold: doblar
  glue: pegar
  well: Separador
  box_tagline: Coloca, combina y resuelve
  box_story: Rojo con rojo y negro con negro. Coloca tus fichas por turnos y gana puntos, o juega a solas y forma animales, letras y figuras.
  box_case_contents: "{count} fichas, cuaderno de retos, reglas y bloc de puntos"
  box_players_up_to: 1 a {count} jugadores, a partir de 6 años
  box_holds: Imprime en cartulina. Para fichas de {side} mm de lado y hasta {thickness} mm de grosor.
  box_step_score: Marca primero los pliegues. Une con la regla dos marcas discontinuas y presiona de esquina a esquina, como en el dibujo. Haz lo mismo en cada pestaña.
  box_step_letters: "Cada letra está dos veces: en una pestaña y junto a un borde. Apunta detrás la letra del borde. Luego pega la pestaña tras ese borde."
  box_step_cut: Corta justo por dentro de la línea continua, para que desaparezca. El dibujo sobresale a propósito.
  box_step_glue: Dobla con el dibujo hacia fuera. Pega cada pestaña por dentro de la pared de al lado.
  box_step_insert: Dobla el separador al revés, con el dibujo hacia dentro, y pega sus pestañas por fuera. Pégalo en la base. Las fichas van dentro y los papeles encima.

  laser: Fichas cortadas con láser
  laser_facts: "Planchas necesarias: {count}, de {width} × {height} mm. Las fichas tienen {side} mm de lado, y los cortes cuentan con un haz de {kerf} mm."
  laser_layers: Abre los archivos de la carpeta cut a su tamaño original. Graba primero las zonas negras y luego corta las líneas rojas. Desactiva las azules. Prueba los ajustes en un retal.
  laser_lightburn: "En LightBurn, pon la capa negra en Relleno: conserva su último modo. Para DXF, pon las unidades de importación en milímetros. Usa Archivo > Importar para las dos caras. Al arrastrar, el archivo cae donde está el puntero, y ya no coinciden."
  laser_box: Para que quepan en la caja, indica el grosor de tu madera.
  laser_fix: Sujeta la plancha a la mesa con cinta, por sus 5 mm exteriores. Desde ahora no muevas ni la plancha ni el origen del láser.
  laser_back: Ejecuta {back}. Graba los dorsos y recorta un panel de la plancha.
  laser_turn: Saca el panel y dale la vuelta como a la página de un libro, cambiando izquierda y derecha. Vuelve a ponerlo en el centro de su hueco.
  laser_front: Ejecuta {front} en el mismo sitio. Graba los círculos y recorta las fichas. Haz lo mismo con cada plancha.
  laser_front_only: Ejecuta {front}. Graba los círculos y recorta las fichas. Haz lo mismo con cada plancha.
  laser_dots: Un aro es un círculo rojo, y un disco lleno, uno negro.
  models: Fichas impresas en 3D
  models_facts: "Archivos: {count}, cada uno con una serie de diez fichas. Tienen {side} mm de lado y {thickness} mm de grosor."
  models_prusa: En PrusaSlicer, abre un archivo de la carpeta {folder}.
  models_other: En Bambu Studio, OrcaSlicer u otro laminador, abre un archivo de la carpeta {folder}.
  models_parts: Es un objeto de cuatro partes. Antes de abrirlo, carga cuatro filamentos en el orden indicado, o imprímelo todo con uno.
  models_slice: Lamina con capas de 0,2 mm, también la primera, y sin soportes. La tercera capa hace de puente sobre el dibujo del dorso.
  models_box: La caja normal es demasiado baja para ellas. Hazla para un lado de {side} mm y un grosor de {thickness} mm.
  models_dots: Un aro es un círculo rojo, y una punta roma, uno negro. Se distinguen al tacto, incluso en un solo color.
  models_body: "{number}. «body»: blanco"
  models_red: "{number}. «red»: los círculos rojos"
  models_black: "{number}. «black»: los círculos negros"
  models_back: "{number}. «back»: el color de la serie"

  worksheets: Hojas de ejercicios
  worksheet_answers: Respuestas
  worksheet_example: Ejemplo
  worksheet_how: Qué hay que hacer
  worksheet_tasks: Ejercicios
  worksheet_reminder_dots: En cada casilla, dibuja un círculo lleno para el negro o un aro para el rojo. Cada ficha se usa una vez. Rojo con rojo, negro con negro.
  worksheet_reminder_score: La estrella marca la ficha nueva.
  worksheet_reminder_move: Dibuja tu ficha en la rejilla.
  worksheet_dots: Completa los círculos
  worksheet_dots_question: Completa los círculos.
  worksheet_dots_task: Dibuja un círculo en cada casilla. Los que se juntan son del mismo color. Cada ficha de debajo está en la figura una sola vez. Puede estar girada, pero no en espejo. Marca cada ficha que encuentres.
  worksheet_pencil_empty: "Vacía: aquí falta un círculo."
  worksheet_pencil_black: "Negro: dibuja un círculo lleno."
  worksheet_pencil_red: "Rojo: dibuja un aro."
  worksheet_dots_used: ¿Negro? Entonces la ficha de borde grueso sería una ya marcada.
  worksheet_dots_new: Así que el círculo es rojo. Su vecino también es rojo.
  worksheet_rule_used: Ficha usada
  worksheet_rule_used_text: Busca una ficha con una sola casilla vacía. Prueba un color. ¿Sale una ficha ya marcada o que no está debajo? Pon el otro.
  worksheet_rule_place: Único sitio
  worksheet_rule_place_text: Elige una ficha sin marcar. ¿Solo encaja en un sitio y de una sola manera? Entonces va ahí.
  worksheet_rule_pairs: Gemelas
  worksheet_rule_pairs_text: ¿Hay dos fichas iguales, cada una con una casilla vacía? Una lleva rojo y la otra negro. Así que esas dos fichas no pueden estar en otro sitio.
  worksheet_needs: "Regla clave: {rule}"
  worksheet_score: Cuenta los puntos
  worksheet_score_question: ¿Cuántos puntos?
  worksheet_score_task: La ficha de la estrella es la nueva. ¿Cuántos puntos gana? Escribe el número en el recuadro. La zona rayada queda vacía.
  worksheet_rule_angle: Ángulo
  worksheet_rule_angle_text: Mira cada esquina de la ficha nueva. ¿Está rodeada de fichas, sin ningún hueco? Entonces has cerrado un ángulo. Cuenta los círculos que se juntan ahí. Suma todos los ángulos que cierra la ficha nueva.
  worksheet_rule_bridge: Puente
  worksheet_rule_bridge_text: ¿La ficha nueva solo toca a otras por dos lados opuestos? Así quedan unidas dos fichas que no son vecinas. Eso es un puente, y siempre vale 4 puntos.
  worksheet_points: "Puntos:"
  worksheet_angles: "{score} puntos"
  worksheet_bridge: "Puente: {score} puntos"
  worksheet_move: El mejor sitio
  worksheet_move_question: ¿Dónde ganas más puntos?
  worksheet_move_task: Dibuja tu ficha donde gane más puntos y escríbelos en el recuadro. Puedes girarla, pero no en espejo. Un lado entero debe tocar otra ficha. Los círculos que se juntan deben ser del mismo color. Para un círculo rojo, dibuja un aro.
  worksheet_hand: "Tu ficha:"
  worksheet_no_flip: Puedes girarla, pero no en espejo.
  worksheet_move_example: La estrella marca el mejor sitio. En los demás, tu ficha gana menos o no encaja.

  book: Cuaderno de retos
  puzzle_total: "{count} retos para resolver"
  tick_off: Lo que he resuelto
  certificate: Diploma
  certificate_text: por resolver con paciencia _____ de los {count} retos. ¡Muy bien!
  signature: Firma
  book_blurb: Diez fichas, dos colores y todo un cuaderno de dibujos. Rojo con rojo y negro con negro. ¿Podrás formarlos todos?
  book_guide: Cómo hacer el cuaderno
  book_print_short: Imprime book-print.pdf a doble cara, por el borde corto. Prueba primero con una hoja. Si el reverso sale al revés, elige el otro borde.
  book_print_long: Imprime book-print.pdf a doble cara, por el borde largo. Prueba primero con una hoja. Si el reverso sale al revés, elige el otro borde.
  book_print_manual: Imprime book-print.pdf. Da la vuelta a las hojas, con el mismo borde corto primero, e imprime book-print-backs.pdf. La página 2 va detrás de la portada.
  book_pile: Apila las hojas en orden, con la primera encima y la portada a la vista.
  book_cut: Corta el montón por la mitad, de marca a marca. Pon la mitad de la portada sobre la otra y quita los trozos en blanco.
  book_fold: Dobla el montón por el medio, con la portada fuera. Hojéalo y comprueba los números de página.
  book_staple: Pon dos grapas en el pliegue. Si tu grapadora es corta, ábrela y grapa sobre una goma de borrar, o cose el pliegue con hilo.

  start_here: Empieza aquí
  pack_game: El juego completo
  pack_present: Un regalo
  pack_class: Para una clase
  pack_club: Para un torneo
  start_have: Ten a mano
  start_card_sheets: "{count} hojas de cartulina {paper}, de 200 a 300 g/m²"
  start_card_sheet: Una hoja de cartulina {paper}, de 200 a 300 g/m²
  start_paper_sheets: "{count} hojas de papel {paper} normal"
  start_paper_sheet: Una hoja de papel {paper} normal
  start_time: Unos {minutes} minutos de manualidades
  start_minutes: unos {minutes} min
  start_wood: "Planchas de madera para el láser, de {width} × {height} mm: {count}"
  start_cricut: Una Cricut que pueda imprimir y luego cortar, con su programa Design Space
  start_filament: "Filamento para la impresora 3D: blanco, rojo, negro y un color para el dorso de cada serie, o un solo color para todo"
  start_tools: "Necesitas: {tools}"
  tool_scissors: tijeras
  tool_ruler: una regla
  tool_pen: un bolígrafo sin tinta
  tool_glue: pegamento
  tool_stapler: una grapadora
  tool_pencil: un lápiz
  tool_envelopes: un sobre por serie
  start_print: Imprime en casa o en una papelería
  start_any: Imprime cada archivo en papel {paper} a tamaño real (100 %), sin «ajustar a la página».
  start_blank_pages: "Algunas páginas están en blanco a propósito: no te las saltes."
  start_ruler: Antes de cortar, compara una regla impresa con una de verdad.
  start_by_hand: "Imprime cada archivo de reversos justo después de sus anversos: da la vuelta al montón impreso y mételo con el mismo borde corto primero. Prueba con dos hojas de papel. Si los reversos no corresponden, vuelve a crear los archivos con los reversos en orden inverso."
  start_file: Archivo y contenido
  start_page: "{title}: página {page}"
  start_pages: "{title}: páginas {pages}"
  start_stock: Material
  start_sides: Caras
  start_copies: Copias
  start_sheets: Hojas
  start_card: cartulina
  start_paper: papel
  start_one_side: una cara
  start_flip_long: dos, por el borde largo
  start_flip_short: dos, por el borde corto
  start_backs: en su reverso
  start_like: "{count} archivos"
  start_make: Corta, dobla y pega
  start_machine: En la máquina
  step_laser: Graba y corta las fichas con los archivos de la carpeta cut. Los pasos están en laser-guide.pdf.
  step_cricut: Imprime y corta las imágenes de la carpeta cut con Design Space. Los pasos y las medidas están en tiles-guide.pdf.
  step_models: Imprime los archivos de la carpeta models, uno por serie. Los pasos están en models-guide.pdf.
  step_machine: Corta las fichas en tu máquina, con los archivos de la carpeta cut.
  step_sort: Ordena las fichas por sus dorsos, en series de diez.
  step_owners: Ordena las fichas por el nombre o el número del dorso. Cada serie tiene diez y cabe en un sobre.
  step_first_puzzles: Separa los primeros retos cortando entre sus marcos. Los alumnos ponen las fichas directamente sobre el dibujo.
  step_mats: "No cortes estas hojas. Son plantillas: pon las fichas directamente sobre el dibujo."
  step_pad: Corta cada página de hojas de puntos en {count}, por sus marcas cortas. Apílalas y grapa por arriba.
  step_two_sided_sheets: Corta cada página de hojas de puntos en {count}, por sus marcas cortas. Cada trozo sirve para dos partidas, una por cara.
  step_tournament: Corta juntas las hojas de papeletas y apila los trozos en orden de lectura, con el primero encima. Haz lo mismo con las hojas de puntos. Separa los carteles de mesa y dóblalos.
  step_rule_cards: "Separa las tarjetas de reglas: una por mesa."
  start_then: Y después
  start_then_game: Guarda aparte las soluciones. Empieza por los primeros retos, o reproduce la partida de ejemplo de las reglas.
  start_then_present: Dobla dos veces las hojas sueltas. En el estuche van sobre las fichas, con el cuaderno y el bloc.
  start_rejoin: Algunos documentos terminan en otro archivo. Junta después sus hojas.
  start_then_class: Cada semana, lee su página en la guía didáctica y reparte su hoja. Todo funciona en blanco y negro.
  start_then_later_term: Los alumnos conservan las fichas del primer periodo. Cada semana, lee su página en la guía didáctica y reparte su hoja.
  start_then_club: "Cuelga el reparto de mesas y la clasificación, y reparte las papeletas. Cada mesa necesita una serie por jugador, todas con dorsos distintos: su hoja de puntos sugiere cuáles."

  week: Semana {week}
  teacher: Guía didáctica
  teacher_aim: Objetivo
  teacher_labelled: "{label}: {text}"
  teacher_lesson: Propuesta de sesión (45 min)
  teacher_new_rules: Lo nuevo de hoy
  teacher_rules: Las reglas de los ejercicios
  lesson_tiles: Conocer las fichas
  lesson_tiles_aim: Los alumnos distinguen las diez fichas y ven que una ficha girada sigue siendo la misma.
  lesson_tiles_steps: |
    10 min. Repartir las series. Pedir que pongan las fichas en filas según su número de círculos rojos. Las cinco filas tienen 1, 2, 4, 2 y 1 fichas.
    10 min. Mostrar dos fichas juntas: los círculos que se juntan son del mismo color. Probarlo por parejas en las tarjetas de primeros retos.
    20 min. La hoja. Los alumnos forman cada dibujo en la mesa y lo marcan. Hacer entre todos el primer ejercicio del reverso, con la regla de abajo: marcar las fichas completas y ver cuáles quedan.
    5 min. Cada cual guarda sus diez fichas en su sobre. Rellenar la tabla «Retos resueltos».
  lesson_matching: Primero la forma, luego el color
  lesson_matching_aim: Los alumnos dividen una forma en rombos y corrigen un fallo girando o cambiando una ficha.
  lesson_matching_steps: |
    5 min. Enseñar una ficha. ¿Quién encuentra antes la misma? Sujetarla cada vez en otra posición.
    10 min. Formar entre todos el primer dibujo de la hoja, boca abajo: solo cuenta la forma. Luego destapar las fichas y girarlas o cambiarlas hasta que coincidan los colores.
    25 min. La hoja, por las dos caras. Quien acaba crea una forma y dibuja su contorno para un compañero.
    5 min. Preguntar: ¿por dónde conviene empezar, y por qué? Rellenar la tabla «Retos resueltos».
  lesson_angles: Cerrar un ángulo
  lesson_angles_aim: Los alumnos ven cuándo las fichas rodean del todo una esquina y cuentan sus círculos.
  lesson_angles_steps: |
    10 min. Pedir que rodeen una esquina con fichas, sin huecos. ¿Cuántas hacen falta como mínimo y como máximo? De 3 a 6, y esos son los puntos.
    10 min. Formar entre todos la partida de ejemplo de las reglas. Luego mostrar su puente: toca por dos lados opuestos y vale 4.
    20 min. La hoja. La ficha con estrella es la nueva. Los alumnos miran sus cuatro esquinas y rodean las que están cerradas.
    5 min. Comparar los puntos. Rellenar la tabla «Retos resueltos».
  lesson_reasoning: Saber, no adivinar
  lesson_reasoning_aim: Los alumnos descartan lo imposible y explican por qué un círculo tiene su color.
  lesson_reasoning_steps: |
    5 min. Recordar «Ficha usada»: elegir una ficha con una casilla vacía y probar los dos colores. ¿Está marcada una de las dos fichas?
    15 min. Poner cuatro fichas boca arriba y tapar un círculo de cada una con un botón. Dibujar una de las cuatro en la pizarra. ¿Dónde puede estar? Si solo queda un sitio, va ahí.
    20 min. La hoja, por las dos caras. En cada casilla, los alumnos dicen a un compañero: «Tiene que ser rojo, porque...»
    5 min. Un alumno explica un ejercicio a la clase. Rellenar la tabla «Retos resueltos».
  lesson_best_place: Buscar el mejor sitio
  lesson_best_place_aim: Los alumnos encuentran varias jugadas válidas, las puntúan y eligen la mejor.
  lesson_best_place_steps: |
    10 min. Poner cinco fichas y enseñar una sexta. Buscar todos los sitios donde encaja. Se puede girar, pero no reflejar. ¿Cuánto vale cada sitio?
    20 min. La hoja. En los ejercicios con rejilla, los alumnos ponen primero las fichas en la mesa, usando también la serie de un compañero, y luego dibujan la mejor jugada.
    10 min. Por parejas, añadir por turnos una ficha cualquiera y decir sus puntos en voz alta.
    5 min. Ordenar las fichas por sus dorsos. Rellenar la tabla «Retos resueltos».
  lesson_game: Una partida entera
  lesson_game_aim: Los alumnos juegan según las reglas, llevan la cuenta y prevén una jugada.
  lesson_game_steps: |
    5 min. Leer «Preparación», «Tu turno» y la regla casera en las reglas de esta guía. Recordar que un ángulo vale sus círculos, y un puente, 4.
    20 min. Jugar en grupos de tres o cuatro, cada cual con su serie. Todos anotan sus puntos en un papel y los suman.
    15 min. Ordenar las fichas por sus dorsos. Después, la hoja; lo que falte se termina en casa.
    5 min. Mirar juntos la tabla «Retos resueltos». ¿Qué dibujo fue el más difícil?
  lesson_hidden: La ficha escondida
  lesson_hidden_aim: Los alumnos deducen qué ficha falta a partir de las que ven.
  lesson_hidden_steps: |
    5 min. Cada cual ordena su serie en filas, según los círculos rojos: 1, 2, 4, 2 y 1 fichas.
    15 min. Por parejas: uno esconde una ficha y mezcla el resto. El otro rehace las filas, encuentra el hueco y dibuja la ficha escondida. Luego cambian.
    20 min. La hoja. En un ejercicio de círculos, marcar primero cada ficha completa. Las que quedan sin marcar son las escondidas.
    5 min. Preguntar: ¿cómo se sabe qué ficha faltaba? Rellenar la tabla «Retos resueltos».
  lesson_sorting: Adivina mi regla
  lesson_sorting_aim: Los alumnos clasifican fichas por un rasgo y distinguen las esquinas agudas de las obtusas.
  lesson_sorting_steps: |
    5 min. Todos tocan las esquinas de una ficha: dos son agudas y dos son anchas.
    15 min. Repartir una serie en dos montones según una regla secreta, como «las dos esquinas agudas son rojas». La clase la adivina. Luego se inventan reglas por parejas.
    20 min. La hoja. Antes de formar un dibujo, los alumnos señalan sus puntas: cada una lleva una esquina aguda.
    5 min. Reunir las mejores reglas. Rellenar la tabla «Retos resueltos».
  lesson_mirror: En el espejo
  lesson_mirror_aim: Los alumnos distinguen un reflejo de una copia girada.
  lesson_mirror_steps: |
    10 min. Buscar las dos fichas con solo dos círculos rojos, uno al lado del otro. ¿Se puede girar una para que sea como la otra? No: una es el reflejo de la otra.
    10 min. Por parejas, poner una regla en la mesa. Uno coloca tres fichas a un lado. El otro forma su reflejo, con los círculos incluidos.
    20 min. La hoja. Antes de formar un dibujo, los alumnos deciden si su contorno tiene eje de simetría. Muchos no lo tienen.
    5 min. Preguntar: ¿por qué importa que una ficha nunca se refleje? Rellenar la tabla «Retos resueltos».
  lesson_bridges: Construir puentes
  lesson_bridges_aim: Los alumnos reconocen un puente y lo distinguen de una jugada que cierra un ángulo.
  lesson_bridges_steps: |
    10 min. Formar entre todos el puente de las reglas. Quitar la ficha nueva: las dos que unía no son vecinas.
    10 min. Por parejas, preparar el sitio de un puente y quedarse con la última ficha en la mano. Otra pareja encuentra su sitio y dice los puntos.
    20 min. La hoja. En la ficha con estrella, repasar primero los lados por los que toca a otras: ¿es un puente o no?
    5 min. Preguntar: ¿cuándo vale un ángulo más que un puente? Rellenar la tabla «Retos resueltos».
  lesson_inventing: Inventar un reto
  lesson_inventing_aim: Los alumnos crean su propio reto y comprueban que tiene solución.
  lesson_inventing_steps: |
    15 min. La hoja. Quien acaba un dibujo mueve una ficha y busca un dibujo nuevo en la forma.
    15 min. Cada cual forma sobre un papel una figura en la que coincidan los colores, dibuja su contorno y le pone nombre. Anota cuántas fichas lleva.
    10 min. Los compañeros se intercambian los retos y los resuelven. ¿Han hallado la misma solución?
    5 min. Colgar los retos. Lo que falte de la hoja puede ir a casa. Rellenar la tabla «Retos resueltos».
  lesson_describing: Di dónde va
  lesson_describing_aim: Los alumnos describen una ficha y su sitio solo con palabras.
  lesson_describing_steps: |
    5 min. Reunir palabras en la pizarra: esquina aguda, esquina obtusa, lado, izquierda, derecha, encima y debajo.
    15 min. Por parejas, poner un libro de pie en medio. Uno coloca tres fichas y las describe, y el otro construye lo mismo. Comparan y cambian.
    20 min. La hoja. Quien se atasca puede pedir ayuda a un compañero, con palabras y sin señalar.
    5 min. Preguntar: ¿qué palabras ayudaron más? Rellenar la tabla «Retos resueltos».
  lesson_race: La carrera de tangram
  lesson_race_aim: Los alumnos comparan maneras de empezar una figura y revisan las soluciones de los demás.
  lesson_race_steps: |
    5 min. Pedir trucos: empezar por un extremo estrecho y colocar pronto la ficha toda roja y la toda negra.
    20 min. En grupos de cuatro, competir con cada dibujo de la hoja. Quien acaba primero gana un punto, cuando los demás han revisado cada círculo.
    15 min. El reverso de la hoja, cada cual a su ritmo.
    5 min. Los más rápidos enseñan por dónde empezaron. Rellenar la tabla «Retos resueltos».
  lesson_festival: Un torneo en clase
  lesson_festival_aim: Los alumnos llevan solos una partida, anotan los puntos y resuelven las dudas con las reglas.
  lesson_festival_steps: |
    5 min. Formar mesas de tres. Cada mesa elige quién anota los puntos.
    20 min. Jugar dos partidas cortas de cinco turnos. Entre ambas, quien gana pasa a la mesa siguiente.
    15 min. Ordenar las fichas por sus dorsos. Después, la hoja; lo que falte se termina en casa.
    5 min. Preguntar por la mejor jugada del día y mostrarla a todos. Rellenar la tabla «Retos resueltos».
  lesson_counting: ¿Por qué hay diez fichas?
  lesson_counting_aim: Los alumnos enumeran de forma ordenada todas las combinaciones y ven cuáles son la misma ficha.
  lesson_counting_steps: |
    10 min. Cuatro esquinas y dos colores: por parejas, hallar las 16 combinaciones. ¿Cuáles se convierten una en otra con media vuelta? Seis pares, así que quedan diez fichas. Repartir las series para comprobarlo.
    10 min. Mostrar que los círculos que se juntan son del mismo color y probarlo en una tarjeta de primeros retos. Resolver entre todos el primer ejercicio de círculos, con el recuadro.
    20 min. La hoja. Los alumnos forman cada dibujo en la mesa y lo marcan, y razonan cada círculo del reverso.
    5 min. Cada cual guarda sus diez fichas en su sobre. Rellenar la tabla «Retos resueltos».
  lesson_proof: Solo queda un sitio
  lesson_proof_aim: Los alumnos descartan sitios uno a uno y escriben por qué un círculo tiene su color.
  lesson_proof_steps: |
    5 min. Recordar «Ficha usada». Preguntar qué hacer cuando ninguna ficha tiene una sola casilla vacía.
    15 min. Poner cinco fichas boca arriba y tapar dos círculos de cada una. Dibujar una de las cinco en la pizarra. Los alumnos anotan dónde podría estar y tachan sitios, razonando cada uno.
    20 min. La hoja. En un ejercicio de círculos, numerar las casillas en el orden en que se rellenan y nombrar la regla usada.
    5 min. Comparar el orden de dos alumnos: cambia el camino, no la respuesta. Rellenar la tabla «Retos resueltos».
  lesson_pairs: Dos sitios para dos fichas
  lesson_pairs_aim: Los alumnos llegan a una conclusión segura a partir de dos incógnitas.
  lesson_pairs_steps: |
    10 min. Poner la ficha toda negra y una con un solo círculo rojo. Tapar ese círculo y la misma esquina de la otra. ¿Cuál es cuál? No se sabe, pero las dos fichas están usadas aquí.
    10 min. Añadir una tercera con un círculo tapado que, de ser negro, la convertiría en una de esas dos. Así que es rojo. Por parejas, inventar un acertijo así.
    20 min. La hoja. En un ejercicio de círculos, probar primero las reglas más fáciles y buscar gemelas solo al atascarse.
    5 min. Un alumno explica la regla con sus palabras. Rellenar la tabla «Retos resueltos».
  lesson_degrees: Una vuelta completa
  lesson_degrees_aim: Los alumnos hallan los ángulos de la ficha y explican con ellos cuánto puede valer un ángulo cerrado.
  lesson_degrees_steps: |
    10 min. Seis esquinas agudas completan una vuelta, y tres obtusas también: miden 60° y 120°. Hallar todas las mezclas. Tienen 3, 4, 5 o 6 círculos, y esos son los puntos.
    10 min. Formar la partida de ejemplo de las reglas y puntuarla entre todos. Luego mostrar su puente: toca por dos lados opuestos y vale 4.
    20 min. La hoja. La ficha con estrella es la nueva. Los alumnos revisan cada esquina: ¿suman sus ángulos una vuelta completa?
    5 min. Preguntar: ¿por qué un ángulo cerrado nunca vale 2 ni 7? Rellenar la tabla «Retos resueltos».
  lesson_strategy: La mejor jugada
  lesson_strategy_aim: Los alumnos buscan jugadas en un orden fijo, para estar seguros de la mejor.
  lesson_strategy_steps: |
    10 min. Poner seis fichas y enseñar una séptima. Recorrer todo el borde y anotar cada sitio donde encaja, con sus puntos. Se puede girar, pero no reflejar.
    20 min. La hoja. En los ejercicios con rejilla, señalar los huecos que podría cerrar una ficha, y solo después mirar los colores.
    10 min. Por parejas, añadir por turnos una ficha cualquiera. Tras cada jugada, el otro puede mostrar una mejor.
    5 min. Preguntar: ¿puede la mejor jugada dejar otra aún mejor al siguiente? Rellenar la tabla «Retos resueltos».
  lesson_match: Jugar con un plan
  lesson_match_aim: Los alumnos juegan una partida entera y comparan los puntos que ganan con los que regalan.
  lesson_match_steps: |
    5 min. Leer «Preparación», «Tu turno» y la regla casera en las reglas de esta guía. Luego preguntar: ¿qué huecos no hay que dejar nunca al siguiente?
    20 min. Jugar en grupos de tres, cada cual con su serie. Anotar los puntos de cada turno.
    15 min. Ordenar las fichas por sus dorsos. Después, la hoja; lo que falte se termina en casa.
    5 min. Cada grupo calcula su media de puntos por turno. ¿Qué plan dio resultado? Rellenar la tabla «Retos resueltos».
  lesson_swapping: Cambiar rojo por negro
  lesson_swapping_aim: Los alumnos descubren una simetría de la serie y la usan para convertir una solución en otra.
  lesson_swapping_steps: |
    10 min. Para cada ficha, buscar la que tiene los colores cambiados. Ocho fichas forman cuatro pares. Las otras dos son su propia pareja, tras media vuelta.
    10 min. Un alumno resuelve el primer dibujo de la hoja. Un compañero lo repite cambiando cada ficha por su pareja. ¿Por qué siguen coincidiendo los colores?
    20 min. El resto de la hoja, por las dos caras.
    5 min. Preguntar: ¿puede una figura de diez fichas tener una sola solución? No: van de dos en dos. Rellenar la tabla «Retos resueltos».
  lesson_covers: Figuras imposibles
  lesson_covers_aim: Los alumnos demuestran contando que algunas formas no se pueden cubrir.
  lesson_covers_steps: |
    10 min. Dibujar un triángulo grande formado por cuatro pequeños. ¿Pueden cubrirlo dos fichas? Dejar que la clase lo intente.
    10 min. Sombrear los triángulos con la punta hacia arriba. Una ficha cubre siempre uno hacia arriba y otro hacia abajo, pero aquí hay tres y uno. Por parejas, dibujar otra forma imposible.
    20 min. La hoja. Dividir a lápiz un dibujo en triángulos y contarlos: hay tantos hacia arriba como hacia abajo.
    5 min. Preguntar: ¿qué diferencia hay entre «no me sale» y «es imposible»? Rellenar la tabla «Retos resueltos».
  lesson_setting: Crear un ejercicio
  lesson_setting_aim: Los alumnos crean un ejercicio y comprueban que tiene una sola respuesta.
  lesson_setting_steps: |
    20 min. La hoja. Los alumnos anotan qué casilla de un ejercicio de círculos pudieron rellenar primero.
    10 min. Cada cual coloca cinco fichas que encajen, las copia en papel y omite los círculos de dos esquinas. Debajo dibuja las cinco fichas.
    10 min. Los compañeros se intercambian los ejercicios. Si hay dos respuestas, el autor repone un círculo.
    5 min. Preguntar: ¿qué hace difícil un ejercicio? Rellenar la tabla «Retos resueltos».
  lesson_chance: ¿Encajará mi ficha?
  lesson_chance_aim: Los alumnos cuentan las fichas que encajan en un hueco y dan la probabilidad de robar una.
  lesson_chance_steps: |
    10 min. Preparar un hueco que cerraría una ficha. ¿Cuántas de las diez encajan? Escribirlo como probabilidad, por ejemplo 3 de 10.
    10 min. Por parejas, mezclar una serie, robar una ficha y devolverla, veinte veces. Sumar los resultados de toda la clase y comparar.
    20 min. La hoja, por las dos caras.
    5 min. Preguntar: ¿cómo cambia la probabilidad cuando ya has puesto medio montón? Rellenar la tabla «Retos resueltos».

  tournament_plan: Reparto de mesas
  tournament_slips: Papeletas de participantes
  tournament_score_sheets: Hojas de puntos
  tournament_table_cards: Carteles de mesa
  tournament_standings: Clasificación
  tournament_certificates: Diplomas
  tournament_round: Ronda {number}
  tournament_table: Mesa {number}
  tournament_round_column: Ronda
  tournament_table_column: Mesa
  tournament_seat_column: Silla
  tournament_stars_column: Estrellas
  tournament_lead: Ventaja
  tournament_order: Se sientan en este orden, en sentido horario. La flecha indica quién empieza.
  tournament_key: "Estrellas por puesto en una mesa de {size}: {stars}."
  tournament_level: Quienes empatan se reparten por igual las estrellas de sus puestos.
  tournament_ours: Nuestra clasificación, que no está en el juego publicado
  tournament_ranking: "Anota las estrellas de cada ronda. Gana quien tenga más. Si hay empate, decide la ventaja: tus puntos menos el promedio de tu mesa, sumados en todas las rondas. Si sigue el empate, se comparte el puesto."
  tournament_points_column: Puntos
  tournament_games: Partidas
  tournament_table_size: Jugadores por mesa completa
  tournament_results: Resultados
  tournament_entrants: Participantes
  tournament_changes: Papeles del nuevo reparto
  tournament_new_seating: Nuevo reparto {mark}
  tournament_replaces: Usa solo las papeletas y las hojas de puntos con esta marca.
  season_evening: Jornada {number}
  season_so_far: Clasificación provisional
  season_ranked: "Cada columna tiene las estrellas de una jornada. Gana quien tenga más. Si hay empate, decide la ventaja: tus puntos menos el promedio de tu mesa, sumados en todas las partidas."
  season_first: por lograr el primer puesto de la temporada. ¡Felicidades!
  season_second: por lograr el segundo puesto de la temporada. ¡Felicidades!
  season_third: por lograr el tercer puesto de la temporada. ¡Felicidades!
  season_finished: ha jugado la temporada y ha quedado en el puesto {place} de {count}. ¡Muy bien!
  workbook_number: N.º
  workbook_has_left: Se ha ido (x)
  workbook_seated_as: Nombre en los resultados
  workbook_former_name: Nombre anterior
  workbook_title: Título
  workbook_rounds: Rondas
  workbook_language: Idioma
  workbook_seed: Número de sorteo
  workbook_reseated: Rondas repartidas de nuevo
  workbook_check: Control de los asientos
  tournament_after: Clasificación tras la ronda {number}
  tournament_final: Clasificación final
  tournament_sets: Hacen falta {count} series de diez fichas, una por jugador, con dorsos distintos en cada mesa.
  tournament_ranked: "Cada columna tiene las estrellas de una ronda. Gana quien tenga más. Si hay empate, decide la ventaja: tus puntos menos el promedio de tu mesa, sumados en todas las rondas."
  tournament_finished: por participar en el torneo y lograr el puesto {place} de {count}. ¡Muy bien!
  tournament_first: por lograr el primer puesto del torneo. ¡Felicidades!
  tournament_second: por lograr el segundo puesto del torneo. ¡Felicidades!
  tournament_third: por lograr el tercer puesto del torneo. ¡Felicidades!
  tournament_took_part: por participar en el torneo y lograr el puesto _____ de {count}. ¡Muy bien!

figures:
  aconcagua: Aconcagua
  aeroplane: Avión
  anchor: Ancla
  annapurna: Annapurna
  aoraki: Aoraki
  ararat: Ararat
  arrow: Flecha
  arrowhead: Punta de flecha
  bat: Murciélago
  bee: Abeja
  ben-nevis: Ben Nevis
  book: Libro
  boot: Bota
  bridge: Puente
  brocken: Brocken
  bunny: Conejito
  butterfly: Mariposa
  cactus: Cactus
  calf: Ternero
  camel: Camello
  candle: Vela
  castle: Castillo
  cat: Gato
  caterpillar: Oruga
  cherries: Cerezas
  chimborazo: Chimborazo
  christmas-tree: Árbol de Navidad
  cobra: Cobra
  crab: Cangrejo
  crocodile: Cocodrilo
  cross: Cruz
  crown: Corona
  denali: Denali
  diamond: Rombo grande
  dinghy: Barquito
  dinosaur: Dinosaurio
  dog: Perro
  dragon: Dragón
  duck: Pato
  duckling: Patito
  eagle: Águila
  easter-egg: Huevo de Pascua
  eiger: Eiger
  elbrus: Elbrús
  elephant: Elefante
  etna: Etna
  everest: Everest
  fir-tree: Pino
  fish: Pez
  flag: Bandera
  football: Balón
  fox: Zorro
  fox-cub: Zorrito
  frog: Rana
  fuji: Fuji
  gate: Arco
  giraffe: Jirafa
  goldfish: Pececito
  grossglockner: Grossglockner
  heart: Corazón
  hedgehog: Erizo
  horse: Caballo
  hot-air-balloon: Globo aerostático
  hourglass: Reloj de arena
  house: Casa
  ice-cream: Helado
  k2: K2
  key: Llave
  kilimanjaro: Kilimanjaro
  kitten: Gatito
  kosciuszko: Kosciuszko
  ladybird: Escarabajo
  leaf: Hoja
  letter-a: Letra A
  letter-b: Letra B
  letter-c: Letra C
  letter-d: Letra D
  letter-e: Letra E
  letter-f: Letra F
  letter-g: Letra G
  letter-h: Letra H
  letter-i: Letra I
  letter-j: Letra J
  letter-k: Letra K
  letter-l: Letra L
  letter-m: Letra M
  letter-n: Letra N
  letter-o: Letra O
  letter-p: Letra P
  letter-q: Letra Q
  letter-r: Letra R
  letter-s: Letra S
  letter-t: Letra T
  letter-u: Letra U
  letter-v: Letra V
  letter-w: Letra W
  letter-x: Letra X
  letter-y: Letra Y
  letter-z: Letra Z
  lighthouse: Faro
  lightning: Rayo
  little-snail: Caracolito
  locomotive: Locomotora
  makalu: Makalu
  matterhorn: Cervino
  mauna-kea: Mauna Kea
  medal: Medalla
  mont-blanc: Mont Blanc
  mouse: Ratón
  mushroom: Champiñón
  nanga-parbat: Nanga Parbat
  number-0: Número 0
  number-1: Número 1
  number-2: Número 2
  number-3: Número 3
  number-4: Número 4
  number-5: Número 5
  number-6: Número 6
  number-7: Número 7
  number-8: Número 8
  number-9: Número 9
  olympus: Olimpo
  ostrich: Avestruz
  owl: Búho
  parallelogram: Paralelogramo
  penguin: Pingüino
  pinwheel: Molinillo
  pirate-ship: Barco pirata
  propeller: Hélice
  puppy: Cachorro
  rabbit: Conejo
  rattlesnake: Serpiente de cascabel
  ring: Anillo
  robot: Robot
  rocket: Cohete
  sailing-boat: Velero
  saxophone: Saxofón
  scooter: Patinete
  sinai: Sinaí
  snail: Caracol
  snake: Serpiente
  snowdon: Snowdon
  snowflake: Copo de nieve
  snowman: Muñeco de nieve
  sock: Calcetín
  spanner: Llave inglesa
  spindle: Trompo
  star: Estrella
  steamer: Barco de vapor
  strawberry: Fresa
  swan: Cisne
  table: Mesa
  teapot: Tetera
  teddy: Osito
  teide: Teide
  tent: Tijeras
  three-diamonds: Tres rombos
  toadstool: Hongo
  tortoise: Tortuga
  toubkal: Toubkal
  tractor: Tractor
  triangle-frame: Marco triangular
  trophy: Trofeo
  vesuvius: Vesubio
  watzmann: Watzmann
  whale: Ballena
  whirl: Remolino
  zugspitze: Zugspitze
