language_name: Español
studio.language: Idioma del estudio
gone: El estudio se ha cerrado. Vuelve a iniciarlo en la terminal.
too_large: Ese archivo supera el límite de {limit} MB.
studio: Estudio
make: Empezar algo nuevo
start.game: Juego
start.game.about: Fichas, reglas, retos y caja
start.book: Cuaderno de retos
start.book.about: Figuras para formar
start.worksheets: Hojas de ejercicios
start.worksheets.about: Para hacer a lápiz
start.scores: Bloc de puntos
start.scores.about: Para anotar los puntos
start.more: Más
start.present: Regalo
start.present.about: Con nombres, cuaderno y estuche
start.class: Clase
start.class.about: Una hoja semanal por alumno
start.club: Jornada de club
start.club.about: Un torneo con sus fichas
start.machines: Para una máquina
settings: Ajustes
settings.common: A tu gusto
settings.more: Más ajustes
other: Otro…
other.label: "{label}: tu propio valor"
one_a_line: Uno por línea
unit.degrees: grados
remove: Quitar {name}
file.pick: Elegir un archivo
file.drop: o soltarlo aquí
way.count: Cuántos
way.names: Nombres
names.paste: Escribe un nombre o pega una lista entera
player: Nombre {number}
player.of: Jugador {number}
player.add: Añadir un jugador
player.back: Dorso
player.colour: Color propio
player.usual: Color habitual
player.picture: Elegir una imagen
fault: Hay que corregir
labelled: "{label}: {text}"
note: Nota
entry: Entrada {number}
stalled: "La vista previa espera a que se corrija esto:"
preview: Vista previa
document: Documento
page: Página
page.alt: "{title}, página {number}"
page.previous: Página anterior
page.next: Página siguiente
pages: "{count} páginas"
pages.one: 1 página
pages.all: Las páginas
zoom.in: Ampliar
zoom.out: Reducir
no_pages: No hay páginas que mostrar. «Descargar todo» te da los archivos.
working: Trabajando…
cancel: Cancelar
cancelled: Cancelado. La vista previa no está al día.
resume: Reintentar
true_size: a tamaño real (100 %)
download.pdf: Obtener PDF
download.one: "Obtener PDF: {file}"
download.all: Descargar todo
download.done: "{file} está en tus descargas"
download.print: "Cómo imprimirlo: {advice}"
download.zip: Hay un zip de {count} archivos en tus descargas
download.failed: No se ha descargado nada
download.guide: "Abre primero «start-here.pdf»: dice qué imprimir y cómo."
notice.close: Cerrar este mensaje
save: Guardar
unsaved: Sin guardar
saved.files: "Guardado: {files}"
saved.in: En la carpeta {folder}
saved.faulty: Guardado, pero aún no se puede imprimir
saved.all: Todo está guardado
saved.not: No se ha guardado nada
ws_close: Cerrar
ws_done: Listo
ws_loading: Cargando las imágenes…
ws_back: Dorso
ws_choose: Elegir figuras
ws_choose_first: Elegir los primeros retos
ws_chosen: "{count} figuras elegidas"
ws_one_chosen: 1 figura elegida
ws_none_chosen: Si no eliges ninguna, salen las habituales.
ws_held_back: "Descartadas por tu elección de nivel, tipo o fichas: {count}"
ws_unfilter: Imprimirlas todas
ws_any: Todo
ws_collection: Colección
ws_collection_all: Nueve o diez fichas
ws_collection_booklet: La selección
ws_collection_starter: Primeros retos
ws_collection_big: Dibujos grandes
ws_collection_alphabet: Letras y cifras
ws_collection_expert: Para expertos
ws_kind: Tipo
ws_kind_animal: Animales
ws_kind_object: Objetos
ws_kind_shape: Formas
ws_kind_letter: Letras
ws_level: Nivel
ws_only_chosen: Solo las elegidas
ws_take_shown: Marcar estas
ws_drop_shown: Desmarcar estas
ws_nothing: Ninguna figura cumple todo eso.
ws_own: Tuya
ws_tiles: "{count} fichas"
ws_draw: Dibujar la tuya
ws_board: Tablero de dibujo
ws_cell_up: Fila {row}, triángulo {column}, hacia arriba
ws_cell_down: Fila {row}, triángulo {column}, hacia abajo
ws_undo: Deshacer
ws_redo: Rehacer
ws_clear: Borrar
ws_empty: Pinta una figura
ws_empty_help: Dos triángulos forman una ficha. Con veinte se usa una serie entera.
ws_triangles: "{count} triángulos"
ws_one_triangle: 1 triángulo
ws_solved: Tiene solución
ws_unsolved: Todavía no
ws_bare: Los triángulos rojos quedan sin cubrir. Bórralos o pinta uno vecino.
ws_solutions: "Soluciones: {count}"
ws_sets: Necesita {count} series.
ws_any_nine: Se resuelve apartando cualquier ficha.
ws_solution: Una solución
ws_figure_name: Nombre de la figura
ws_add_figure: Ponerla en el cuaderno
ws_sheet: Hoja de puntos
ws_design: Diseñar tu propia hoja
ws_sheet_preview: La hoja tal como se imprimirá
ws_row_count: Cuántas
ws_earlier: Subir
ws_later: Bajar
ws_remove: Quitar
ws_restart: Empezar de nuevo
ws_use_sheet: Usar esta hoja
ws_replace_figure: Guardar los cambios
ws_replace_sheet: Sustituir mi hoja
ws_code: Partir de un código
ws_share: "Su código, para compartir: {code}"
ws_too_large: Esa figura es más grande que el tablero.
ws_new_sheet: Guardar como hoja nueva
ws_repair: Ver formas con solución
ws_repair_by: "Triángulos: añadir {added}, quitar {removed}"
ws_no_repair: Ningún cambio pequeño lo arregla.
ws_order: Ordenar
ws_order_help: Arrastra una figura a su sitio o usa las flechas. El cuaderno mantiene este orden.
ws_tool: Herramienta
ws_tool_triangles: Triángulos
ws_tool_eye: Ojos
ws_tool_line: Líneas
ws_help_triangles: "Toca o arrastra para pintar; empieza en un triángulo pintado para borrar. Teclado: las flechas mueven, Espacio pinta o borra, Mayús + flecha pinta al pasar, Ctrl + Z deshace."
ws_help_eye: "Toca para poner un ojo y tócalo otra vez para quitarlo. Teclado: las flechas mueven, Espacio pone o quita."
ws_help_line: "Arrastra para trazar una línea o una curva, y tócala para quitarla. Teclado: las flechas mueven, Espacio empieza y acaba una línea, dos veces Espacio la quita."
ws_challenge: La figura en el cuaderno
ws_among: "Nivel: {level}"
ws_link: Un enlace a su forma, con pistas y solución
ws_usual: Volver a las figuras habituales
ws_copy: Copiar
ws_copied: Copiado
ws_keep_figure: Guardarla
ws_kept_figure: La figura ya está en «Mis cosas»
ws_figure_colour: Color
ws_colour_tomato: Rojo
ws_colour_darkorange: Naranja
ws_colour_gold: Amarillo
ws_colour_yellowgreen: Verde claro
ws_colour_forestgreen: Verde oscuro
ws_colour_lightseagreen: Turquesa
ws_colour_dodgerblue: Azul
ws_colour_lightskyblue: Azul claro
ws_colour_mediumpurple: Morado
ws_colour_hotpink: Rosa
ws_colour_peru: Marrón
ws_colour_slategrey: Gris
ws_colour_level: El de su nivel
ws_no_code: Solo las figuras de hasta diez fichas tienen código y enlace. Para compartir esta, envía su archivo desde «Mis cosas».
section.general: General
section.tiles: Fichas
section.starter: Primeros retos
section.tangram: Retos de tangram
section.worksheets: Hojas de ejercicios
section.scores: Bloc de puntos
section.tournament: Torneo
section.book: Cuaderno de retos
section.box: Caja
section.models: Impresora 3D
section.tiles.back_offset: Alinear los dorsos
section.rules: Reglas
section.pack: Clase
section.shared: Impresora, estilo e idioma
part.tiles: Fichas
part.starter: Primeros retos
part.tangram: Retos de tangram
part.worksheets: Hojas de ejercicios
part.scores: Bloc de puntos
part.standings: Clasificación
part.tournament: Torneo
part.book: Cuaderno de retos
part.box: Caja
part.rules: Reglas
part.triangles: Hoja para tus figuras
part.models: Fichas para impresora 3D
part.calibrate: Hoja de prueba de la impresora
start.all: El kit, archivo por archivo
start.laser: Láser
start.silhouette: Silhouette
start.cricut: Cricut
start.models: Impresora 3D
start.standings: Temporada
start.standings.about: La suma de las jornadas
label.language: Idioma de las páginas
label.paper: Papel
label.margin: Margen
label.back_order: Orden de los reversos
label.theme: Estilo
label.palette: Colores
label.font: Fuente
label.bold_font: Fuente de los títulos
label.fallback_fonts: Fuentes de reserva
label.title: Tu título
label.dedication: Dedicatoria
label.picture: Imagen de portada
label.players: Jugadores
label.players.name: Nombre
label.players.colour: Color
label.players.pattern: Dibujo
label.players.picture: Imagen
label.tiles.side: Tamaño de las fichas
label.tiles.layout: Separación
label.tiles.corner_radius: Esquinas redondeadas
label.tiles.sets: Número de series
label.tiles.backs: Impresión de los dorsos
label.tiles.back_offset.x: Mover los dorsos a la derecha
label.tiles.back_offset.y: Mover los dorsos hacia abajo
label.tiles.back_offset.angle: Girar los dorsos
label.tiles.orientation: Vertical u horizontal
label.tiles.cut: Archivos de corte
label.tiles.cutter: Máquina de corte
label.tiles.names: Nombres en los dorsos
label.tiles.kerf: Ancho del corte láser
label.tiles.sheet: Plancha del láser
label.tiles.owners: Una serie con nombre para cada cual
label.starter.figures: Figuras
label.starter.step: Ayuda visible
label.tangram.figures: Figuras
label.tangram.grade: Niveles
label.tangram.kind: Tipos de figura
label.tangram.generate: Figuras nuevas
label.tangram.seed: Número de sorteo
label.tangram.week: Semana
label.tangram.tiles: Fichas por figura
label.tangram.word: Palabra para formar
label.tangram.title: Título
label.tangram.cover: Portada
label.tangram.order: Orden
label.tangram.per_page: Retos por página
label.tangram.hints: Ayuda visible
label.tangram.name_line: Línea para el nombre
label.tangram.mats: Plantillas a tamaño real
label.tangram.steps: Pistas paso a paso
label.tangram.solutions: Soluciones
label.tangram.count: Dibujos por semana
label.worksheets.kind: Tipos de ejercicio
label.worksheets.count: Número de ejercicios
label.worksheets.seed: Número de sorteo
label.worksheets.grade: Niveles
label.worksheets.week: Semana
label.worksheets.title: Título
label.worksheets.tasks: Reimprimir ejercicios
label.worksheets.tiles: Fichas por ejercicio de círculos
label.worksheets.mixed: Todos los tipos en una página
label.worksheets.instructions: Instrucciones
label.scores.template: Tipo de hoja
label.scores.size: Tamaño de hoja
label.scores.copies: Número de hojas
label.scores.numbered: Numerar las hojas
label.scores.binding: Espacio para encuadernar
label.scores.binding_edge: Borde encuadernado
label.scores.entrants: Quién participa
label.scores.column: Columna de los nombres
label.scores.sheet: Hoja de los nombres
label.scores.rows: Filas
label.scores.plain: Para cualquier juego
label.scores.each: Una hoja por persona
label.scores.title: Título
label.scores.logo: Logotipo
label.scores.weeks: Semanas de la tabla
label.scores.absent: Ausentes esta vez
label.tournament.rounds: Rondas
label.tournament.table_size: Jugadores por mesa
label.tournament.seed: Número de sorteo
label.tournament.results: Puntos hasta ahora
label.tournament.certificates: Diplomas
label.book.size: Tamaño del cuaderno
label.book.duplex: Impresión del cuaderno
label.book.first_puzzles: Empezar con los primeros retos
label.box.style: Tipo de caja
label.box.thickness: Grosor de una ficha
label.box.cut: Archivos de corte
label.models.bed: Tamaño de la cama
label.models.thickness: Grosor de una ficha 3D
label.models.slicer: Archivo para
label.rules.cards: Tarjetas de reglas
label.pack.weeks: Semanas
label.pack.age: Edad
label.picture_crop: Encuadre en la tapa
label.scores.list_rows: Filas con nombres
label.scores.colour: Color
label.scores.cover: Tapa y contratapa
label.scores.sides: Caras impresas
label.tiles.only: Solo estas series
label.pack.first_week: Empezar en la semana
label.type_size: Letra grande
about.language: El idioma que se imprime.
about.font: Tu propio archivo de fuente, para todo el texto.
about.bold_font: Tu propio archivo de fuente, solo para los títulos.
about.fallback_fonts: Para las letras que le faltan a tu fuente. Si no bastan, se usan las fuentes de tu equipo.
about.players: Cuántos juegan, o sus nombres.
about.tiles.back_offset.angle: Gira los dorsos en sentido horario en torno al centro de la página, antes de moverlos.
about.tiles.back_offset.x: Hacia la derecha, visto desde el reverso. Lee el valor en la hoja de prueba, en «Mi impresora y mi idioma».
about.tiles.sheet: El tamaño de la madera, como 600x300mm. Por defecto, el del papel.
about.tiles.orientation: La orientación de las hojas. «Automático» elige la que gasta menos.
about.starter.figures: Figuras pequeñas, de pocas fichas.
about.starter.step: Cuánta ayuda muestran los retos. «Cada vez más difícil» pasa por los cuatro pasos.
about.tangram.figures: Figuras sueltas o colecciones enteras.
about.tangram.seed: El mismo número da las mismas figuras.
about.tangram.mats: Imprime también cada contorno al tamaño real de las fichas.
about.tangram.steps: Imprime también tres pistas por figura, que revelan cada vez más.
about.tangram.solutions: Qué soluciones se imprimen. «Una por caso» da diez cuando se puede apartar cualquier ficha.
about.tangram.hints: Cuánta ayuda muestra un reto. Por defecto, el cuaderno muestra menos al subir de nivel.
about.tangram.per_page: Con menos por página, los dibujos son más grandes.
about.tangram.tiles: Imprime solo las figuras con este número de fichas.
about.tangram.title: Para la portada y la cabecera de las páginas. Si está vacío, la portada toma el texto del campo «Tu título».
about.worksheets.seed: El mismo número da los mismos ejercicios.
about.worksheets.tasks: Los códigos de la esquina de los ejercicios impresos, para repetirlos.
about.scores.template: Una hoja de puntos ya hecha, o la tuya.
about.scores.entrants: Otros trabajos pueden usar la misma lista. Las marcas valen solo para este.
about.scores.copies: Las hojas del bloc, o por persona si cada cual tiene las suyas. Por defecto, las que llenan una página.
about.tournament.rounds: Cuántas partidas juega cada participante. Mientras no haya puntos, cambiarlo reparte de nuevo todas las mesas.
about.tournament.seed: El mismo número da el mismo reparto.
about.tournament.results: Se guardan en una hoja de cálculo, en «Mis cosas». También puedes soltar aquí una rellenada en otro sitio.
about.palette: «Blanco y negro» no usa color ni gris.
about.title: Se imprime en la caja, las portadas y las reglas, y en los papeles de una clase o un torneo.
about.picture_crop: Llena la tapa con la imagen. 0 conserva la parte de arriba o la izquierda, 50 el centro y 100 la de abajo o la derecha. Si lo dejas vacío, no se corta nada por arriba.
about.book.first_puzzles: El cuaderno empieza con figuras pequeñas. Es así por defecto, salvo si eliges tú las figuras.
about.type_size: Letra de 16 pt o más, dibujos y fichas más grandes, en más páginas.
choice.Letter: Carta (EE. UU.)
choice.Legal: Legal (EE. UU.)
choice.same: Primero la primera hoja
choice.reverse: Primero la última hoja
choice.bright: Colorido
choice.classic: Clásico
choice.light-ink: Poca tinta
choice.colour: Color
choice.black-white: Blanco y negro
choice.stars: Estrellas
choice.waves: Olas
choice.honeycomb: Panal
choice.rings: Aros
choice.stripes: Rayas
choice.diamonds: Rombos
choice.shared: Borde con borde
choice.spaced: Separadas
choice.duplex-long: Doble cara, borde largo
choice.duplex-short: Doble cara, borde corto
choice.manual: Dar la vuelta a mano
choice.fold: Doblar y pegar
choice.separate: Pegar en cartón
choice.none: Sin dorsos
choice.auto: Automático
choice.portrait: Vertical
choice.landscape: Horizontal
choice.svg: SVG
choice.dxf: DXF
choice.tiles.cutter.none: Ninguna, a mano
choice.tiles.cutter.silhouette: Silhouette, 3 marcas
choice.tiles.cutter.silhouette-4: Silhouette, 4 marcas
choice.cricut: Cricut
choice.laser: Láser
choice.starter: Primeros retos
choice.rising: Cada vez más difícil
choice.tiles: Fichas enteras
choice.dots: Círculos
choice.outlines: Contornos de las fichas
choice.silhouette: Solo la forma
choice.grid: Rejilla de triángulos
choice.clues: Algunas fichas
choice.all: Todo
choice.booklet: La selección del cuaderno
choice.big: Dibujos grandes
choice.alphabet: Abecedario
choice.animal: Animales
choice.object: Objetos
choice.letter: Letras
choice.shape: Formas
choice.any-nine: Nueve fichas a elegir
choice.level: De fácil a difícil
choice.given: En mi orden
choice.cases: Una por caso
choice.one: Solo una
choice.score: Contar los puntos
choice.move: Buscar el mejor sitio
choice.game: Partida
choice.progress: Retos resueltos
choice.race: Carrera de tangram
choice.solo: Diario de retos
choice.tournament: Torneo
choice.other: Otro laminador
choice.prusa: PrusaSlicer
choice.full: Página entera
choice.half: Media página
choice.quarter: Cuarto de página
choice.top: Arriba
choice.left: Izquierda
choice.winners: Los tres primeros
choice.short: Borde corto
choice.long: Borde largo
choice.hexagon: Hexágono para las fichas
choice.case: Estuche para todo
choice.expert: Para expertos
choice.dice: Cinco dados
choice.skat: Skat
choice.doppelkopf: Doppelkopf
choice.rummy: Rummy
choice.tricks: Apuestas y bazas
choice.categories: Categorías
choice.minigolf: Minigolf
choice.quiz: Concurso
choice.normal: Normal
choice.large: Grande
restored: Se recuperó tu trabajo sin guardar
restored.about: Guárdalo, o elige «Deshacer» para volver a lo guardado.
unsaved.unsafe: Sin guardar, y se perdería al reiniciar
search: Buscar
search.settings: Buscar en estos ajustes
search.found: "Ajustes encontrados: {count}"
things: Mis cosas
things.about: Todo se queda aquí hasta que lo borres. Para cambiar un nombre, escribe encima.
things.none: Aquí se guardan las figuras que dibujas, las hojas que diseñas y los archivos que sueltas.
things.figure: Figuras
things.pad: Hojas de puntos
things.list: Listas de nombres
things.picture: Imágenes
things.font: Fuentes
things.rename: Nombre de {name}
things.used: "se usa en: {jobs}"
things.unused: sin usar
things.use: Usar para «{label}»
things.open: Abrir
things.copy: Copiar
things.delete: Eliminar
things.refused: No se ha aceptado ese archivo
things.results: Puntos de torneos
things.language: Idiomas
line: "{file}, línea {line}"
list.count: "{count} nombres"
list.one: 1 nombre
list.some: "{present} de {count} nombres"
list.none: Mientras no haya nombres, se hace para {count}.
list.takes_part: "{name} participa"
list.add: Añadir
list.add.label: Nombres para añadir
list.new: Hacer una lista nueva
list.waiting: Estos aún no están en la lista.
list.drop: o soltar una lista aquí
list.other: Cambiar a {name}
list.pick: Columnas y filas
list.pick.about: Marca la columna de los nombres y las filas de quienes participan. Para nombre y apellidos, marca las dos columnas, en el orden en que se imprimirán.
list.pasted: La lista pegada
list.rows: Las filas de la lista
list.column: Columna {letter}
list.gives: "Nombres: {count} ({names})"
list.use: Usar estos nombres
list.new.short: Lista nueva
list.tick: Marca una columna y sus filas.
list.row: Fila {line}
list.doubts: "Revisa las filas señaladas: son distintas de las demás y empiezan sin marcar."
points: Anotar los puntos
points.round: Ronda {number}
points.table: Mesa {number}
points.partly: Contará cuando todos tengan sus puntos.
points.counted: Contado
points.none: Aparece con los puntos de la primera mesa.
points.place: Puesto
points.name: Nombre
points.stars: Estrellas
points.lead: Ventaja
points.points: Puntos
points.roster: Desmarca a quien se vaya. Las rondas sin puntos se reparten de nuevo.
points.newcomer: Nombre de quien llega tarde
points.join: Añadir
points.print: Obtener la clasificación
points.changes: Obtener los papeles del nuevo reparto
points.without: Sin {names}
points.earlier: Los puntos anteriores cuentan hasta que todos tengan los nuevos.
points.finish: "Termina antes una mesa de esta ronda o vacía sus casillas: si no, un cambio aquí repartiría la ronda de nuevo."
points.ranking: Las estrellas salen del puesto en la mesa y deciden. Si hay empate, decide la ventaja sobre el promedio de la mesa.
points.papers: Obtener el reparto de mesas
points.print.certificates: Obtener la clasificación y los diplomas
jobs: "{count} impresiones"
jobs.one: 1 impresión
jobs.title: Qué imprimir
jobs.mine: Mis trabajos
jobs.none: Aún no hay nada. Cada regalo, clase, jornada o bloc que empieces se guarda aquí, con sus propios ajustes.
jobs.refused: No se ha cambiado nada
sheets.card: "{count} hojas de cartulina"
sheets.card.one: 1 hoja de cartulina
sheets.paper: "{count} hojas de papel"
sheets.paper.one: 1 hoja de papel
document.fronts: "{title}: anversos"
document.backs: "{title}: reversos"
document.book: El cuaderno, página a página
document.book-print: Las hojas del cuaderno, para imprimir
document.book-print-backs: Los reversos de las hojas del cuaderno
document.solutions: Soluciones de los retos
document.tournament-changes: Papeles del nuevo reparto
pad.title: Título
pad.orientation: Vertical u horizontal
pad.logo: Logotipo
pad.logo.none: Ninguno
pad.fields: Campos sobre la tabla
pad.fields.one: Campo {number}
pad.fields.add: Añadir un campo
pad.columns: Columnas, de izquierda a derecha
pad.label: Encabezado
pad.width: Ancho, mm
pad.content: Sus casillas muestran
pad.repeat: Cuántas de estas
pad.repeat.count: Un número fijo
pad.repeat.players: Una por jugador
pad.repeat.puzzles: Una por reto
pad.parts: Subcolumnas
pad.parts.one: Subcolumna {number}
pad.parts.add: Añadir una subcolumna
pad.short: Encabezado corto
pad.optional: Omitir si hubiera que dividir la tabla
pad.rows: Filas
pad.rows.count: Un número fijo
pad.rows.players: Una por jugador
pad.rows.entrants: Una por nombre de la lista
pad.rows.listed: Con nombres propios
pad.rows.one: Fila {number}
pad.rows.add: Añadir una fila
pad.row_height: Alto, mm
pad.totals: Totales bajo la tabla
pad.totals.one: Total {number}
pad.totals.add: Añadir un total
pad.footer: Pie de página
pad.reminder: Recordar los puntos de ángulo y puente
pad.plain: Para cualquier juego
pad.colour: Color
pad.colour.unset: El habitual
pad.colour.firebrick: Rojo
pad.colour.darkorange: Naranja
pad.colour.gold: Dorado
pad.colour.green: Verde
pad.colour.teal: Verde azulado
pad.colour.royalblue: Azul
pad.colour.purple: Morado
pad.colour.deeppink: Rosa
pad.colour.dimgrey: Gris
pad.players: Jugadores habituales
pad.icons: Iconos junto al título
pad.icons.one: Icono {number}
pad.icons.add: Añadir un icono
pad.icon: Icono
pad.icon.die-1: Dado con 1
pad.icon.die-2: Dado con 2
pad.icon.die-3: Dado con 3
pad.icon.die-4: Dado con 4
pad.icon.die-5: Dado con 5
pad.icon.die-6: Dado con 6
pad.icon.clubs: Tréboles
pad.icon.spades: Picas
pad.icon.hearts: Corazones
pad.icon.diamonds: Diamantes
pad.icon.star: Estrella
pad.icon.coin: Moneda
pad.icon.flag: Bandera
pad.icon.tile: Ficha
pad.columns.one: Columna {number}
pad.columns.add: Añadir una columna
pad.content.blank: Nada
pad.content.number: 1, 2, 3…
pad.content.name: Nombres
pad.cell: Las casillas son para
pad.cell.unset: Como la columna
pad.cell.blank: Escribir
pad.cell.tick: Marcar
pad.cell.tally: Contar con palotes
pad.cell.split: Dos números
pad.rows.puzzles: Una por figura elegida
pad.more: Aclaración, icono, total, sección…
pad.hint: Aclaración
pad.value: Valor impreso
pad.total: Es un total
pad.section: Título de sección
pad.rule_every: Línea más gruesa cada
pad.notes: Reglas bajo la tabla
pad.notes.one: Línea {number}
pad.notes.add: Añadir una línea
pad.totals_span: Columnas que ocupan sus nombres
pad.cell.corner-1: Un recuadro en la esquina
pad.cell.corner-2: Dos recuadros en la esquina
pad.cell.corner-3: Tres recuadros en la esquina
shared.question: Reto
shared.hint: Pista {number}
shared.solution: Solución
shared.show: Qué mostrar
shared.edit: Abrir en el editor
shared.unknown: Este enlace no abre nada
shared.lay: Rellena la forma con fichas, de modo que los círculos que se juntan sean del mismo color.
shared.about: Lo que elijas aquí vale solo para este trabajo.
shared.own: Elegido solo para este trabajo.
shared.back: Seguir «Mi impresora y mi idioma»
site.title: Imprime un juego de rombos y círculos
site.pitch: Coloca fichas, rojo con rojo y negro con negro. De uno a seis jugadores desde los seis años, con retos, reglas y caja. Solo necesitas una impresora, cartulina, tijeras y pegamento.
site.picture: "Hojas impresas: fichas, hoja de puntos, retos, reglas y caja"
site.ready: Listo para imprimir
site.ready.about: El juego completo en tres PDF. El primero explica cómo imprimir los otros dos.
site.ready.others: En otros idiomas
site.file.start-here: Empieza aquí
site.file.1-card: En cartulina
site.file.2-paper: En papel
site.own: Haz el tuyo
site.own.about: Un regalo con nombres y foto, seis semanas para una clase, el torneo de un club o tus propios retos.
site.enter: Abrir el estudio
site.loading: Preparando el estudio…
site.offline: Desde ahora, esta página funciona también sin internet.
site.private: "Los nombres, las listas de clase y las fotos nunca salen de este dispositivo: todo se hace aquí, en tu navegador."
site.no-script: El estudio necesita JavaScript, que aquí está desactivado o es muy antiguo. Los archivos listos funcionan sin él.
site.no-wasm: El estudio necesita WebAssembly, que este navegador no tiene o ha desactivado. Los archivos listos funcionan sin él.
site.too-old: "Este navegador es demasiado antiguo para el estudio: actualízalo. Los archivos listos funcionan igualmente."
site.failed: "El estudio no ha podido iniciarse: ha fallado la red o este navegador no puede ejecutarlo. Recarga la página para reintentarlo."
site.credit: Rot & Schwarz es un juego de Eulenspiele. Este proyecto no es oficial.
site.licences: Licencias
site.stopped: El estudio se ha detenido, quizá por falta de memoria. Recarga la página para seguir desde lo guardado.
site.missing: No se ha podido cargar una parte del estudio. Comprueba la red y recarga la página.
site.project: Proyecto
site.kept: Guardado en este navegador
site.kept.about: Cada cambio se guarda al momento en este navegador, que ha aceptado no borrarlo por su cuenta. Aun así, descarga una copia de lo importante.
site.full: El almacenamiento de este navegador está lleno y no se guarda tu último trabajo. Descarga el proyecto antes de cerrar esta pestaña.
site.forbidden: Este navegador no deja que el estudio guarde tu trabajo. Descarga el proyecto antes de cerrar esta pestaña.
site.overtaken: Otra pestaña ha cambiado el proyecto, y lo último de esta no se guarda. Descárgalo, o recarga para seguir con lo de la otra pestaña.
site.download: Descargar el proyecto
site.download.about: "Un zip con tus ajustes, listas, puntos, dibujos y fotos originales: para guardarlo o abrirlo en otro dispositivo."
site.open: Abrir un proyecto
site.open.about: Al abrir un proyecto descargado se sustituye el actual. «Deshacer» lo recupera.
site.opened: "{file} está abierto"
site.opened.about: «Deshacer» vuelve al proyecto anterior.
site.refused: No se ha cambiado nada.
site.forget: Borrarlo todo
site.forget.about: Para empezar de cero, o antes de dejar un equipo compartido.
site.forget.sure: ¿Borrar de este navegador todos los nombres, imágenes y ajustes? No se puede deshacer.
site.keeping: Aún sin guardar…
site.ready.question: ¿Tu impresora imprime a doble cara?
site.ready.duplex: Sí
site.ready.simplex: No, o no lo sé
site.kept.for_now: Guardado en el navegador, que puede borrarlo
site.kept.for_now.about: Cada cambio se guarda al momento en este navegador, pero no ha prometido conservarlo. Safari lo borra tras siete días sin visitas, y una ventana privada, al cerrarse. Así que descarga una copia de lo importante. También ayuda añadir este sitio a tu pantalla de inicio. En un iPhone o iPad empieza vacío, así que abre allí tu copia.
site.copy: Descargar una copia
site.copy.about: Este navegador puede borrar tu trabajo. Safari lo hace tras siete días sin visitas.
site.copy.decline: Sin copia por ahora
site.shared: Alguien te ha enviado un reto. Se abrirá aquí enseguida.
job: El trabajo abierto
job.name: Nombre de este trabajo
job.kind: Tipo de trabajo
job.rename: Renombrar
job.next: Siguiente jornada
job.next.done: «{name}» está listo
job.next.about: Tiene la misma lista y los mismos ajustes, asientos nuevos, aún sin puntos y con todos marcados.
job.deleted: Se ha eliminado «{name}»
job.deleted.about: «Deshacer» lo recupera. Sus listas e imágenes siguen en «Mis cosas».
printer: Mi impresora y mi idioma
printer.about: Valen para todo trabajo que no tenga su propia elección. La vista previa muestra las fichas y la hoja de prueba.
others.title: Esto cambia también otros trabajos
others.about: "Cambiarían las páginas de estos trabajos:"
others.change: Cambiarlos también
others.keep: Solo para este
turn.title: Este proyecto está abierto en otra pestaña
turn.about: Solo lo edita una pestaña cada vez, para que ninguna pise a la otra. Puedes seguir aquí, con todo lo que hiciste allí.
turn.take: Seguir en esta pestaña
turn.waiting: Esperando a que termine la otra pestaña…
stale: Revísalo
season.none: Ninguna jornada tiene puntos aún. Anota los de una jornada de club, o suelta aquí su hoja de cálculo.
season.evening: Jornada {number}
