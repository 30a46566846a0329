# Tous les mots imprimés, traduits de l'anglais par un modèle d'IA.
# Ce qui est entre {accolades} reste tel quel.
format: 1
code: fr
words:
  credit: Rot & Schwarz est un jeu d’Eulenspiele. Cette édition à imprimer n’est pas officielle.
  credit_short: Un jeu d’Eulenspiele. Édition non officielle.
  decimal_mark: ","
  name: Nom
  date: Date
  sheet_of: Feuille {number} sur {count}
  ruler: Cette règle doit mesurer {length} mm
  made_for: Format {paper}
  print_actual: Imprime en taille réelle (100 %), sans « ajuster à la page ».

  tiles: Tuiles
  fronts: Faces
  backs: Dos
  set_number: Série {number}
  feed: Sens d’insertion
  print_duplex_long: Prends du carton. Imprime en recto verso, bord long.
  print_duplex_short: Prends du carton. Imprime en recto verso, bord court.
  print_manual: Imprime les faces sur du carton. Retourne chaque feuille et imprime son dos, en insérant le même bord court en premier. Les deux flèches vont dans le même sens.
  back_order_advice: "Dans quel ordre ? Remets la pile imprimée. Si l’imprimante prend d’abord la première feuille, écris « back_order: same ». Si elle prend la dernière, écris « back_order: reverse »."
  print_fold: Imprime sur une seule face. Plie sur les pointillés, l’image vers l’extérieur. Colle les deux moitiés et laisse sécher à plat.
  print_separate: Imprime sur une seule face. Colle les faces et les dos des deux côtés d’un carton épais, en les alignant avec des épingles dans les trois repères.
  print_none: Prends du carton. Imprime sur une seule face.
  cut_shared: "Au cutter : coupe le long d’une règle, de repère en repère, d’abord en biais. Aux ciseaux : découpe d’abord chaque bloc."
  cut_spaced: Découpe chaque tuile en suivant son trait fin.
  cut_machine: Aligne le fichier de découpe sur les trois repères.
  cut_from_front: Découpe côté face. Le motif dépasse exprès des traits de coupe.
  silhouette_marks: "Règle {count} repères d’alignement : longueur {length} mm, épaisseur 0,5 mm, retrait de {inset} mm de chaque côté."
  silhouette_marks_apart: "Règle {count} repères d’alignement : longueur {length} mm, épaisseur 0,5 mm, retrait de {inset} mm à gauche et à droite, {top} mm en haut et en bas."
  silhouette_cuts: Centre le fichier de découpe sur la page. Il mesure {width} × {height} mm. Ce bord entre en premier dans la machine.
  cricut_all_backs: Imprime tiles-backs.pdf sur du carton, en taille réelle. L’image ira de l’autre côté de chaque feuille.
  cricut_times: Imprime et découpe cette image {count} fois en tout.
  cricut_upload: Importe l’image dans Design Space pour « Imprimer puis découper », et mets-la à {size}. Ne la tourne pas.
  cricut_bleed: Imprime depuis Design Space avec le fond perdu, puis découpe. Le fond sombre est transparent dans l’image.
  cricut_other_side: Imprime {file} de l’autre côté, ce bord en bas.

  calibration: Calibrage
  calibrate_print: Imprime les deux pages sur une même feuille de papier, en taille réelle (100 %).
  calibrate_print_two: Imprime les pages 1 et 2 sur une même feuille de papier, en taille réelle (100 %).
  calibrate_steps_follow: Les étapes sont à la page 3.
  calibrate_duplex_long: Choisis le recto verso, bord long. Si tu retournes la feuille à la main, le même bord court entre à nouveau en premier.
  calibrate_duplex_short: Choisis le recto verso, bord court. Si tu retournes la feuille à la main, l’autre bord court entre en premier.
  calibrate_manual: Imprime la page 1. Remets la feuille pour imprimer son côté vierge, le même bord court en premier. Imprime la page 2. Les deux flèches doivent montrer le même bord.
  calibrate_turn: Tiens la feuille à contre-jour, les graduations vers toi.
  calibrate_read: La croix du verso se voit par transparence. Lis x là où son trait vertical coupe l’échelle du bas, et y là où son trait horizontal coupe celle de droite.
  calibrate_angle: Lis les traits qui apparaissent en A et en B, et additionne les deux nombres avec leurs signes. C’est l’angle.
  calibrate_write: Écris les lignes ci-dessous dans rsprint.yaml. Réimprime cette feuille pour vérifier que tout est à 0.

  tangram: Tangram
  challenges: Défis de tangram
  solutions: Solutions
  mats: Gabarits de tangram
  one_puzzle: Un défi à relever
  grade: Niveau {grade}
  tile_count: "{count} tuiles"
  any_nine: 9 tuiles au choix
  how_to_play: Comment jouer
  tangram_rule: "Prends une série : les dix tuiles qui ont le même dos. Recouvre la figure, pastilles visibles. Ne laisse aucun trou et ne superpose pas les tuiles. Les pastilles voisines doivent avoir la même couleur. Selon nous, cela vaut aussi quand deux tuiles ne se touchent que par un coin."
  nine_tiles: Neuf tuiles
  nine_tiles_rule: C’est écrit « 9 tuiles » ? Alors il en restera une, et ce n’est pas toujours la même. C’est écrit « 9 tuiles au choix » ? Alors enlève celle que tu veux. Ça marche toujours avec les neuf autres.
  alone_or_race: En solo ou à plusieurs
  race_rule: Cherche à ton rythme, ou faites la course. Chacun prend alors une série et construit la même figure. Le premier qui finit marque un point.
  grades_and_hints: Niveaux et indices
  hint_silhouette: Le niveau 1 est facile, le niveau 5 est difficile. Tu bloques ? Remplis d’abord la forme. Puis échange des tuiles jusqu’à ce que les couleurs correspondent.
  hint_grid: Le niveau 1 est facile, le niveau 5 est difficile. Les traits fins forment des triangles. Chaque tuile en couvre deux.
  hint_clues: Le niveau 1 est facile, le niveau 5 est difficile. Commence par les tuiles de l’image. Il n’y a ensuite qu’une façon de finir.
  solution_count: Une solution sur {count}
  only_solution: La seule solution.
  clue_stars: Commence aux étoiles.
  solutions_in_all: "{count} solutions en tout"
  see_page: "Autres façons : page {page}"
  ten_cases: Enlève la tuile que tu veux et cherche-la ici. L’image à côté montre comment poser les neuf autres.
  mat_join: Découpe sur les pointillés et superpose les feuilles pour que les repères de même lettre coïncident.
  first_puzzles: Premiers défis
  first_solutions: Solutions des premiers défis
  big_pictures: Grandes images
  tiles_of_sets: "{count} tuiles, {sets} séries"
  hint_outlines: Le niveau 1 est facile, le niveau 5 est difficile. Les traits montrent la place des tuiles. À toi de trouver laquelle va où.
  scale_key: Voici la taille d’une tuile sur cette page.
  scaled: "Image réduite : pose tes tuiles à côté de la page."
  hole_key: Les hachures indiquent un trou.
  match_key: Pastilles voisines, même couleur.
  first_advice: Prends les tuiles indiquées et pose-les sur l’image. Les pastilles voisines doivent avoir la même couleur.
  puzzle_rule: Remplis la figure avec des tuiles, pastilles visibles. Ne laisse aucun trou. Les pastilles voisines doivent avoir la même couleur. Selon nous, cela vaut aussi quand deux tuiles ne se touchent que par un coin.
  first_rule: Ces figures sont petites. Prends seulement les tuiles indiquées.
  big_rule: Chaque image dit combien de séries il faut. Réunis-les. Il peut rester des tuiles.
  experts: Pour experts
  expert_rule: En échangeant le rouge et le noir, toute solution en donne une autre. Une figure en a donc au moins deux, et celles-ci en ont deux ou quatre. L’effort compte les tuiles qu’on pose en les essayant toutes, l’une après l’autre.
  expert_promise: Aucune figure n’a plus de quatre solutions. En trouveras-tu une ?
  effort: Effort {effort}
  few_solutions: "{count} solutions"
  hint_rising: Le niveau 1 montre la place des tuiles. Au niveau 2, trois tuiles sont déjà posées. À partir du niveau 3, à toi de jouer !
  by_author: par {author}
  week_of: Semaine {week} · {count} par semaine
  see_all: "Toutes les solutions : page {page}"
  one_way: Une solution possible
  any_spare: On peut écarter n’importe quelle tuile.
  other_spares: On peut aussi en écarter une autre.
  steps: Indices
  step_of: Indice {number} sur {count}
  blank: Invente ta figure
  blank_name: Comment s’appelle-t-elle ?
  blank_advice: Pose des tuiles sur les triangles, puis trace leur contour.
  family_mirror: Miroir
  family_whirl: Tourbillon
  family_pebble: Galet
  nickname_start: Ba Bo Da Do Fa Fe La Li Lu Ma Mi Mo Sa Su Ta Ti
  nickname_middle: be bi na le li lo lu ma mi ri ro va
  nickname_end: bo mo sa lo na no ra ti
  nickname_unfit: anal biti bobera dolor dolos domin falo famin fanati felon lelo libi lolo lunati malo mama mamil morir morol moron moros obesa orin sumis urin

  score_sheet: Feuille de score
  race_sheet: Course de tangram
  solo_sheet: Carnet de défis
  tournament_sheet: Tournoi
  progress_sheet: Défis réussis
  progress_footer: Coche chaque défi réussi. Rot & Schwarz est un jeu d’Eulenspiele ; édition non officielle.
  progress_footer_plain: Coche chaque défi réussi.
  group: Classe ou groupe
  turn_column: Tour
  number_column: N°
  points: points
  running_total: total
  sum: Total
  winner: Vainqueur
  figure: Figure
  level: Niveau
  time: Temps
  remarks: Remarques
  game: Partie
  place: Rang
  event: Événement
  race_footer: Le premier qui finit une figure marque un point. Rot & Schwarz est un jeu d’Eulenspiele ; édition non officielle.
  race_footer_plain: Le premier qui finit une figure marque un point.
  reminder_angle: "Angle fermé : {score} points, un par pastille."
  pad: Bloc de score
  pad_cover: Couverture et dos
  pad_guide: "{title} : fabriquer le bloc"
  pad_print_one: Imprime les feuilles de score sur une seule face, en taille réelle.
  pad_print_long: Imprime les feuilles de score en recto verso, bord long, en taille réelle.
  pad_print_short: Imprime les feuilles de score en recto verso, bord court, en taille réelle.
  pad_print_cover: Imprime la couverture et le dos sur du carton.
  pad_cut: Coupe chaque page en {count}, en suivant les petits repères. Coupe quelques pages à la fois et garde-les dans l’ordre. Un cutter et une règle donnent le bord le plus net.
  pad_stack: Empile les feuilles, toutes dans le même sens.
  pad_stack_numbered: Empile les petits tas dans l’ordre de lecture, celui d’en haut à gauche dessus. Les numéros se suivent alors.
  pad_stack_cover: Mets le dos dessous, côté imprimé vers le bas, et la couverture dessus.
  pad_glue_top: Égalise la pile et presse-la sous un gros livre. Passe de la colle blanche sur la tranche du haut. Laisse sécher une demi-heure, puis recommence. Un bloc fin peut aussi s’agrafer.
  pad_glue_left: Égalise la pile et presse-la sous un gros livre. Passe de la colle blanche sur la tranche de gauche. Laisse sécher une demi-heure, puis recommence. Un bloc fin peut aussi s’agrafer.
  reminder_bridge: "Pont : {score} points, contact par deux côtés opposés seulement."

  rules: Règle du jeu
  tagline: Règle du jeu de tuiles pour 1 à 6 joueurs, dès 6 ans
  aim: Rouge contre rouge, noir contre noir. Ferme des angles et construis des ponts pour marquer. Qui aura le plus de points ?
  material: Le matériel
  material_text: |
    Chacun prend une série : dix tuiles différentes, de même dos.
    Chaque coin porte une pastille noire, ou une rouge au centre blanc.
    Il faut aussi une feuille de score et un crayon.
  material_arcs: L’arc autour de chaque pastille t’aidera à compter.
  material_discs: La tache claire autour de chaque pastille t’aidera à compter.
  setup: La mise en place
  setup_text: |
    Mélange tes tuiles et empile-les, face cachée. Choisissez qui commence.
    C’est toi ? Pose ta tuile du dessus au milieu, face visible.
    Elle est toute rouge ou toute noire ? Remets-la où tu veux dans ta pile et pose la nouvelle tuile du dessus. Celle-ci reste, dans tous les cas. Ensuite, on ne remet plus aucune tuile.
  turn: À toi de jouer
  turn_text: |
    On joue dans le sens des aiguilles d’une montre. Prends la tuile du dessus de ta pile.
    Pose-la avec au moins un côté entier contre une autre tuile. Tu peux la faire pivoter, mais pas la retourner.
    Les pastilles voisines doivent avoir la même couleur.
    Tu as marqué ? Note tes points.
  turn_caption: Oui ! Mêmes couleurs.
  misfit_caption: Non ! Noir contre rouge.
  our_reading: Nos précisions, quand la règle d’origine ne dit rien
  our_reading_text: Les couleurs doivent correspondre même si seuls les coins se touchent. On ne superpose pas les tuiles. On a le droit de laisser des trous.
  angles: Fermer un angle
  angles_text: |
    Ta tuile remplit le dernier vide autour d’un coin ? Alors tu fermes un angle.
    Compte les pastilles qui s’y rejoignent : tu marques 3 à 6 points.
    Une tuile peut fermer jusqu’à quatre angles. Additionne les points ! Fermer un angle n’est jamais obligatoire.
  angles_arcs: Les arcs y forment un cercle complet.
  angles_discs: Les taches y forment un disque.
  angle_caption: "Un angle : {score} points"
  angles_caption: "Trois angles : {score} points"
  bridge: Construire un pont
  bridge_text: |
    Ta tuile ne touche les autres que par deux côtés opposés ? Alors elle relie deux tuiles qui ne sont pas voisines.
    C’est un pont. Il rapporte {score} points.
    Il peut laisser un trou en triangle, où aucune tuile ne rentre.
  bridge_caption: "Un pont : {score} points"
  hole: trou
  end: La fin
  end_text: La partie s’arrête quand la dernière tuile est posée. Additionne tes points. Le meilleur score gagne !
  first_game: Une partie d’exemple
  first_game_text: Voici un début de partie. La nouvelle tuile a un bord épais. Pose les mêmes tuiles, et compte les pastilles dans chaque cercle !
  first_game_foxes: Renards
  first_game_owls: Hiboux
  first_game_turn: "Tour {turn}, {player} : {score} pt"
  house_rule: Notre règle maison, qui n’est pas dans le jeu publié
  house_rule_text: Impossible de poser ta tuile ? C’est rare, et seulement en début de partie. Laisse-la face visible et pioche dans ta pile jusqu’à pouvoir jouer. Une tuile en attente convient plus tard ? Pose-la au lieu de piocher. Si rien ne va, tu passes. Si tout le monde passe, la partie s’arrête.
  tangram_text: |
    Remplis une figure avec les dix tuiles d’une série. S’il en faut moins, c’est indiqué. Les couleurs doivent correspondre.
    Joue en solo, ou faites la course sur la même figure. Le premier qui finit marque un point.
  rule_cards: Aides de jeu
  rule_card_start: Mélange tes dix tuiles, face cachée. Celui qui commence pose sa tuile du dessus. Si elle est toute rouge ou toute noire, il la remet dans sa pile et pose celle du dessus.
  rule_card_turn: "Chacun son tour, pose ta tuile du dessus, un côté entier contre une autre. Pastilles voisines, même couleur. Fais-la pivoter, sans la retourner. Règle maison : si tu ne peux pas la poser, pioche jusqu’à pouvoir jouer."

  box: Boîte
  box_number: Boîte {number}
  box_players: 1 à 6 joueurs, dès 6 ans
  box_contents: "{count} tuiles pour un jeu de pose et des défis de tangram"
  lid: Couvercle
  tray: Fond
  cut: couper
  fold: plier
  glue: coller
  well: Casier
  box_tagline: Pose, associe, relève les défis
  box_story: Rouge contre rouge, noir contre noir. Pose tes tuiles à ton tour et marque des points, ou joue en solo et forme des animaux, des lettres et des figures.
  box_case_contents: "{count} tuiles, livret de défis, règle et bloc de score"
  box_players_up_to: 1 à {count} joueurs, dès 6 ans
  box_holds: Imprime sur du carton. Pour des tuiles de {side} mm de côté, épaisses de {thickness} mm au plus.
  box_step_score: Marque d’abord les plis. Pose une règle sur deux repères en pointillés et trace le pli au stylo vide, d’un coin à l’autre, comme sur le dessin. Marque chaque languette le long de ses pointillés.
  box_step_letters: "Chaque lettre figure deux fois : sur une languette et près d’un bord. Note au dos la lettre du bord. Tu colleras la languette derrière ce bord."
  box_step_cut: Coupe juste à l’intérieur du trait plein, pour qu’il disparaisse. L’image dépasse exprès.
  box_step_glue: Plie, l’image vers l’extérieur. Colle chaque languette à l’intérieur de la paroi voisine.
  box_step_insert: Plie le casier dans l’autre sens, l’image à l’intérieur, et colle ses languettes à l’extérieur. Colle-le au fond de la boîte. Les tuiles vont dedans, les papiers dessus.

  laser: Tuiles découpées au laser
  laser_facts: "Plaques nécessaires : {count}, de {width} × {height} mm. Les tuiles ont {side} mm de côté, et les découpes prévoient un faisceau de {kerf} mm."
  laser_layers: Ouvre les fichiers du dossier cut à leur taille d’origine. Grave d’abord les zones noires, puis découpe les traits rouges. Désactive tout trait bleu. Essaie tes réglages sur une chute.
  laser_lightburn: "Dans LightBurn, mets le calque noir en mode Remplissage : il garde son dernier mode. Pour le DXF, règle l’unité d’import sur millimètres. Utilise Fichier > Importer pour les deux faces. Le glisser-déposer place un fichier sous le pointeur, et les faces ne coïncident plus."
  laser_box: Pour une boîte à leur taille, indique l’épaisseur de ton bois.
  laser_fix: Fixe la plaque au plateau avec du ruban, sur ses 5 mm extérieurs. Ensuite, ne déplace plus ni la plaque ni l’origine du laser.
  laser_back: Lance {back}. Il grave les dos et découpe un panneau dans la plaque.
  laser_turn: Sors le panneau et tourne-le comme la page d’un livre, pour échanger la gauche et la droite. Repose-le au milieu de son trou.
  laser_front: Lance {front} au même endroit. Il grave les pastilles et découpe les tuiles. Fais de même pour chaque plaque.
  laser_front_only: Lance {front}. Il grave les pastilles et découpe les tuiles. Fais de même pour chaque plaque.
  laser_dots: Un anneau est une pastille rouge, un disque plein une noire.
  models: Tuiles imprimées en 3D
  models_facts: "Fichiers : {count}, chacun avec une série de dix tuiles. Elles ont {side} mm de côté et {thickness} mm d’épaisseur."
  models_prusa: Dans PrusaSlicer, ouvre un fichier du dossier {folder}.
  models_other: Dans Bambu Studio, OrcaSlicer ou un autre trancheur, ouvre un fichier du dossier {folder}.
  models_parts: C’est un objet en quatre parties. Avant de l’ouvrir, charge quatre filaments dans l’ordre indiqué, ou imprime tout avec un seul.
  models_slice: Tranche en couches de 0,2 mm, la première aussi, sans supports. La troisième couche fait un pont sur le motif du dos.
  models_box: La boîte habituelle est trop basse pour elles. Fais-la pour un côté de {side} mm et une épaisseur de {thickness} mm.
  models_dots: Un anneau est une pastille rouge, une pointe arrondie une noire. On les distingue au toucher, même en une seule couleur.
  models_body: "{number}. « body » : blanc"
  models_red: "{number}. « red » : les pastilles rouges"
  models_black: "{number}. « black » : les pastilles noires"
  models_back: "{number}. « back » : la couleur de la série"

  worksheets: Fiches d’exercices
  worksheet_answers: Corrigé
  worksheet_example: Exemple
  worksheet_how: Consignes
  worksheet_tasks: Exercices
  worksheet_reminder_dots: Dans chaque case, dessine un rond plein (noir) ou un anneau (rouge). Chaque tuile montrée sert une fois. Pastilles voisines, même couleur.
  worksheet_reminder_score: L’étoile marque la nouvelle tuile.
  worksheet_reminder_move: Dessine ta tuile sur la grille.
  worksheet_dots: Complète les pastilles
  worksheet_dots_question: Complète les pastilles.
  worksheet_dots_task: Dessine une pastille dans chaque case. Les pastilles voisines ont la même couleur. Chaque tuile sous la figure s’y trouve une seule fois. Elle peut avoir pivoté, mais n’est pas retournée. Coche chaque tuile que tu trouves.
  worksheet_pencil_empty: "Case vide : il manque une pastille."
  worksheet_pencil_black: "Noir : dessine un rond plein."
  worksheet_pencil_red: "Rouge : dessine un anneau."
  worksheet_dots_used: Noir ? La tuile au bord épais serait alors une tuile déjà cochée.
  worksheet_dots_new: La pastille est donc rouge. Sa voisine est rouge aussi.
  worksheet_rule_used: Déjà prise
  worksheet_rule_used_text: Cherche une tuile avec une seule case vide. Essaie une couleur. Cette tuile est déjà cochée, ou n’est pas montrée ? Prends l’autre couleur.
  worksheet_rule_place: Seule place
  worksheet_rule_place_text: Choisis une tuile pas encore cochée. Elle ne va qu’à un endroit, dans un seul sens ? Alors c’est sa place.
  worksheet_rule_pairs: Jumelles
  worksheet_rule_pairs_text: Deux tuiles sont pareilles, avec une case vide chacune ? L’une aura du rouge, l’autre du noir. Ces deux tuiles ne peuvent donc pas être ailleurs.
  worksheet_needs: "Astuce : {rule}"
  worksheet_score: Compte les points
  worksheet_score_question: Combien de points ?
  worksheet_score_task: La tuile étoilée vient d’être posée. Combien de points rapporte-t-elle ? Écris le nombre dans la case. Les hachures indiquent un trou.
  worksheet_rule_angle: Angle
  worksheet_rule_angle_text: Regarde chaque coin de la nouvelle tuile. Il y a des tuiles tout autour, sans vide ? Alors tu as fermé un angle. Compte les pastilles qui s’y rejoignent. Additionne les points de tous les angles fermés.
  worksheet_rule_bridge: Pont
  worksheet_rule_bridge_text: La nouvelle tuile ne touche les autres que par deux côtés opposés ? Alors elle relie deux tuiles qui ne sont pas voisines. C’est un pont, et il vaut toujours 4 points.
  worksheet_points: "Points :"
  worksheet_angles: "{score} points"
  worksheet_bridge: "Pont : {score} points"
  worksheet_move: La meilleure place
  worksheet_move_question: Trouve la meilleure place.
  worksheet_move_task: Dessine ta tuile là où elle rapporte le plus, et écris ses points dans la case. Tu peux la faire pivoter, mais pas la retourner. Un côté entier doit toucher une autre tuile. Les pastilles voisines doivent avoir la même couleur. Pour une pastille rouge, dessine un anneau.
  worksheet_hand: "Ta tuile :"
  worksheet_no_flip: Fais-la pivoter, sans la retourner.
  worksheet_move_example: L’étoile montre la meilleure place. Ailleurs, ta tuile rapporte moins ou ne va pas.

  book: Livret de défis
  puzzle_total: "{count} défis à relever"
  tick_off: Ce que j’ai réussi
  certificate: Diplôme
  certificate_text: a cherché avec patience et a réussi _____ défis sur {count}. Bravo !
  signature: Signature
  book_blurb: Dix tuiles, deux couleurs et tout un livret d’images. Rouge contre rouge, noir contre noir. Sauras-tu toutes les construire ?
  book_guide: Fabriquer le livret
  book_print_short: Imprime book-print.pdf en recto verso, bord court. Essaie d’abord une seule feuille. Si son verso est à l’envers, choisis l’autre bord.
  book_print_long: Imprime book-print.pdf en recto verso, bord long. Essaie d’abord une seule feuille. Si son verso est à l’envers, choisis l’autre bord.
  book_print_manual: Imprime book-print.pdf. Retourne les feuilles pour que le même bord court entre en premier, et imprime book-print-backs.pdf. La page 2 va au dos de la couverture.
  book_pile: Empile les feuilles dans l’ordre, la première dessus, couverture visible.
  book_cut: Coupe la pile en deux, de repère en repère. Pose la moitié avec la couverture sur l’autre, et retire tout morceau vierge.
  book_fold: Plie la pile au milieu, couverture à l’extérieur. Feuillette et vérifie les numéros de page.
  book_staple: Mets deux agrafes dans le pli. Si ton agrafeuse est trop courte, ouvre-la et agrafe sur une gomme, ou couds le pli avec du fil.

  start_here: Commence ici
  pack_game: Le jeu complet
  pack_present: Un cadeau
  pack_class: Pour une classe
  pack_club: Pour un tournoi
  start_have: Ce qu’il te faut
  start_card_sheets: "{count} feuilles de carton {paper}, 200 à 300 g/m²"
  start_card_sheet: Une feuille de carton {paper}, 200 à 300 g/m²
  start_paper_sheets: "{count} feuilles de papier {paper} ordinaire"
  start_paper_sheet: Une feuille de papier {paper} ordinaire
  start_time: Environ {minutes} minutes de bricolage
  start_minutes: env. {minutes} min
  start_wood: "Plaques de bois pour le laser, {width} × {height} mm : {count}"
  start_cricut: Une Cricut qui sait imprimer puis découper, avec son logiciel Design Space
  start_filament: "Du filament pour l’imprimante 3D : blanc, rouge, noir et une couleur par dos de série, ou une seule couleur pour tout"
  start_tools: "Outils : {tools}"
  tool_scissors: des ciseaux
  tool_ruler: une règle
  tool_pen: un stylo à bille vide
  tool_glue: de la colle
  tool_stapler: une agrafeuse
  tool_pencil: un crayon
  tool_envelopes: une enveloppe par série
  start_print: Imprime, ou fais imprimer
  start_any: Imprime chaque fichier au format {paper}, en taille réelle (100 %), sans « ajuster à la page ».
  start_blank_pages: "Certaines pages sont vierges exprès : ne les saute pas."
  start_ruler: Avant de découper, compare une règle imprimée à une vraie.
  start_by_hand: "Imprime chaque fichier de versos juste après ses rectos : retourne la pile imprimée et remets-la, le même bord court en premier. Essaie avec deux feuilles de papier. Si leurs versos sont échangés, refais les fichiers avec les versos dans l’ordre inverse."
  start_file: Fichier et contenu
  start_page: "{title} : page {page}"
  start_pages: "{title} : pages {pages}"
  start_stock: Support
  start_sides: Impression
  start_copies: Ex.
  start_sheets: Feuilles
  start_card: carton
  start_paper: papier
  start_one_side: recto seul
  start_flip_long: recto verso, bord long
  start_flip_short: recto verso, bord court
  start_backs: au verso
  start_like: "{count} fichiers"
  start_make: Découpe, plie et colle
  start_machine: Sur la machine
  step_laser: Grave et découpe les tuiles avec les fichiers du dossier cut. Les étapes sont dans laser-guide.pdf.
  step_cricut: Imprime et découpe les images du dossier cut avec Design Space. Les étapes et les tailles sont dans tiles-guide.pdf.
  step_models: Imprime les fichiers du dossier models, un par série. Les étapes sont dans models-guide.pdf.
  step_machine: Découpe les tuiles sur ta machine, avec les fichiers du dossier cut.
  step_sort: Trie les tuiles selon leur dos, en séries de dix.
  step_owners: Trie les tuiles selon le nom ou le numéro au dos. Chaque série en compte dix et tient dans une enveloppe.
  step_first_puzzles: Sépare les premiers défis en coupant entre les cadres. Les élèves posent leurs tuiles directement sur l’image.
  step_mats: "Ne découpe pas ces feuilles. Ce sont des gabarits : pose les tuiles directement sur l’image."
  step_pad: Coupe chaque page de feuilles de score en {count}, selon les petits repères. Empile-les et agrafe le haut.
  step_two_sided_sheets: Coupe chaque page de feuilles de score en {count}, selon les petits repères. Chaque morceau sert à deux parties, une par face.
  step_tournament: Empile les feuilles de fiches et coupe-les. Superpose les tas dans l’ordre de lecture, le premier dessus. Fais de même avec les feuilles de score. Sépare les chevalets et plie-les.
  step_rule_cards: "Sépare les aides de jeu : une par table."
  start_then: Et ensuite
  start_then_game: Mets les solutions de côté. Commence par les premiers défis, ou rejoue la partie d’exemple de la règle.
  start_then_present: Plie deux fois les feuilles volantes. Dans le coffret, elles vont sur les tuiles, avec le livret et le bloc.
  start_rejoin: Certains documents finissent dans un autre fichier. Réunis ensuite leurs feuilles.
  start_then_class: Chaque semaine, lis sa page dans le dossier pédagogique et distribue sa fiche. Tout fonctionne en noir et blanc.
  start_then_later_term: Les élèves gardent leurs tuiles de la première période. Chaque semaine, lis sa page dans le dossier pédagogique et distribue sa fiche.
  start_then_club: "Affiche le plan de table et le classement, et distribue les fiches. À chaque table, il faut une série par joueur, toutes de dos différents : la feuille de score indique lesquelles."

  week: Semaine {week}
  teacher: Dossier pédagogique
  teacher_aim: Objectif
  teacher_labelled: "{label} : {text}"
  teacher_lesson: Séance de 45 minutes
  teacher_new_rules: Nouveau aujourd’hui
  teacher_rules: Les règles des exercices
  lesson_tiles: Découvrir les tuiles
  lesson_tiles_aim: Les élèves distinguent les dix tuiles et voient qu’une tuile pivotée reste la même.
  lesson_tiles_steps: |
    10 min. Distribuer les séries. Faire ranger les tuiles selon leur nombre de pastilles rouges. Les cinq rangées ont 1, 2, 4, 2 et 1 tuiles.
    10 min. Montrer deux tuiles côte à côte : les pastilles voisines ont la même couleur. Essayer par deux sur les cartes des premiers défis.
    20 min. La fiche. Les élèves construisent chaque image sur la table et la cochent. Faire ensemble le premier exercice du verso, avec l’astuce ci-dessous : cocher les tuiles complètes et voir celles qui restent.
    5 min. Chacun remet ses dix tuiles dans son enveloppe. Remplir le tableau de suivi.
  lesson_matching: La forme, puis les couleurs
  lesson_matching_aim: Les élèves découpent une forme en losanges et corrigent une erreur en faisant pivoter ou en échangeant une tuile.
  lesson_matching_steps: |
    5 min. Montrer une tuile. Qui trouve la même en premier ? La tenir chaque fois dans un autre sens.
    10 min. Construire ensemble la première image de la fiche, face cachée : seule la forme compte. Puis retourner les tuiles, et les faire pivoter ou les échanger jusqu’à ce que les couleurs correspondent.
    25 min. La fiche, recto et verso. L’élève qui a fini construit une forme et en trace le contour pour son voisin.
    5 min. Demander : par où vaut-il mieux commencer, et pourquoi ? Remplir le tableau de suivi.
  lesson_angles: Fermer un angle
  lesson_angles_aim: Les élèves voient quand les tuiles font tout le tour d’un coin, et y comptent les pastilles.
  lesson_angles_steps: |
    10 min. Faire poser des tuiles autour d’un coin, sans vide. Combien en faut-il au moins, et au plus ? De 3 à 6, et c’est le score.
    10 min. Rejouer ensemble la partie d’exemple de la règle. Puis montrer son pont : la tuile en relie deux autres, et il vaut 4 points.
    20 min. La fiche. La tuile étoilée est la nouvelle. Les élèves regardent ses quatre coins et entourent ceux qui sont fermés.
    5 min. Comparer les scores. Remplir le tableau de suivi.
  lesson_reasoning: Savoir, et non deviner
  lesson_reasoning_aim: Les élèves éliminent ce qui est impossible et expliquent la couleur d’une pastille.
  lesson_reasoning_steps: |
    5 min. Rappeler « Déjà prise » : choisir une tuile à une case vide et essayer les deux couleurs. L’une des deux tuiles est-elle cochée ?
    15 min. Poser quatre tuiles et cacher une pastille de chacune avec un jeton. Dessiner l’une des quatre au tableau. Où peut-elle être ? S’il ne reste qu’une place, c’est la sienne.
    20 min. La fiche, recto et verso. Pour chaque case, les élèves disent à leur voisin : « C’est forcément rouge, parce que... »
    5 min. Un élève explique un exercice à la classe. Remplir le tableau de suivi.
  lesson_best_place: Trouver la meilleure place
  lesson_best_place_aim: Les élèves trouvent plusieurs coups permis, comptent leurs points et choisissent le meilleur.
  lesson_best_place_steps: |
    10 min. Poser cinq tuiles et en montrer une sixième. Chercher toutes ses places. Elle peut pivoter, mais pas être retournée. Que rapporte chaque place ?
    20 min. La fiche. Pour un exercice sur grille, les élèves posent d’abord les tuiles sur la table, avec aussi la série d’un voisin, puis dessinent le meilleur coup.
    10 min. Par deux, ajouter à tour de rôle une de ses tuiles et annoncer ses points.
    5 min. Retrier les tuiles selon leur dos. Remplir le tableau de suivi.
  lesson_game: Une partie entière
  lesson_game_aim: Les élèves jouent selon la règle, tiennent le score et prévoient un coup.
  lesson_game_steps: |
    5 min. Lire « La mise en place », « À toi de jouer » et la règle maison dans ce dossier. Rappeler qu’un angle vaut ses pastilles, et un pont 4 points.
    20 min. Jouer par groupes de trois ou quatre, chacun avec sa série. Chacun note ses points au brouillon et les additionne.
    15 min. Retrier les tuiles selon leur dos. Puis la fiche ; le reste peut se faire à la maison.
    5 min. Regarder ensemble le tableau de suivi. Quelle image était la plus difficile ?
  lesson_hidden: La tuile cachée
  lesson_hidden_aim: Les élèves déduisent la tuile qui manque de celles qu’ils voient.
  lesson_hidden_steps: |
    5 min. Chacun range sa série selon le nombre de pastilles rouges : 1, 2, 4, 2 et 1 tuiles.
    15 min. Par deux : l’un cache une tuile et mélange les autres. L’autre refait les rangées, trouve le vide et dessine la tuile cachée. Puis on échange.
    20 min. La fiche. Dans un exercice de pastilles, cocher d’abord chaque tuile complète. Les tuiles non cochées sont les tuiles cachées.
    5 min. Demander : comment savoir quelle tuile manquait ? Remplir le tableau de suivi.
  lesson_sorting: Devine ma règle
  lesson_sorting_aim: Les élèves trient les tuiles selon un critère et distinguent coins pointus et coins larges.
  lesson_sorting_steps: |
    5 min. Chacun touche les coins d’une tuile : deux sont pointus, deux sont larges.
    15 min. Trier une série en deux tas selon une règle secrète, comme « les deux coins pointus sont rouges ». La classe la devine. Puis s’inventer des règles par deux.
    20 min. La fiche. Avant de construire une image, les élèves montrent ses pointes : chacune demande un coin pointu.
    5 min. Recueillir les meilleures règles. Remplir le tableau de suivi.
  lesson_mirror: Dans le miroir
  lesson_mirror_aim: Les élèves distinguent une image dans le miroir d’une copie pivotée.
  lesson_mirror_steps: |
    10 min. Trouver les deux tuiles qui n’ont que deux pastilles rouges, côte à côte. Peut-on faire pivoter l’une pour obtenir l’autre ? Non : elles sont symétriques.
    10 min. Par deux, poser une règle sur la table. L’un pose trois tuiles d’un côté. L’autre construit leur reflet, pastilles comprises.
    20 min. La fiche. Avant de construire une image, les élèves cherchent si son contour a un axe de symétrie. Beaucoup n’en ont pas.
    5 min. Demander : pourquoi ne retourne-t-on jamais une tuile ? Remplir le tableau de suivi.
  lesson_bridges: Construire des ponts
  lesson_bridges_aim: Les élèves reconnaissent un pont et le distinguent d’un coup qui ferme un angle.
  lesson_bridges_steps: |
    10 min. Construire ensemble le pont de la règle. Enlever la nouvelle tuile : les deux tuiles qu’elle reliait ne sont pas voisines.
    10 min. Par deux, préparer la place d’un pont et garder la dernière tuile en main. Un autre binôme trouve sa place et annonce les points.
    20 min. La fiche. Pour une tuile étoilée, repasser d’abord les côtés par lesquels elle touche les autres : est-ce un pont ?
    5 min. Demander : quand un angle rapporte-t-il plus qu’un pont ? Remplir le tableau de suivi.
  lesson_inventing: Inventer un défi
  lesson_inventing_aim: Les élèves créent leur propre défi et vérifient qu’il a une solution.
  lesson_inventing_steps: |
    15 min. La fiche. L’élève qui a fini une image déplace une tuile et cherche une nouvelle image dans la forme.
    15 min. Chacun construit sur du papier une figure en respectant les couleurs, trace son contour et lui donne un nom. Il note son nombre de tuiles.
    10 min. Les voisins échangent leurs défis et les résolvent. Ont-ils trouvé la même solution ?
    5 min. Afficher les défis. Le reste de la fiche peut se faire à la maison. Remplir le tableau de suivi.
  lesson_describing: Dis où elle va
  lesson_describing_aim: Les élèves décrivent une tuile et sa place avec des mots seulement.
  lesson_describing_steps: |
    5 min. Noter des mots au tableau : coin pointu, coin large, côté, gauche, droite, dessus, dessous.
    15 min. Par deux, dresser un livre entre les tables. L’un pose trois tuiles et les décrit, l’autre construit la même chose. Comparer, puis échanger.
    20 min. La fiche. Un élève bloqué peut demander de l’aide à son voisin, avec des mots et sans montrer du doigt.
    5 min. Demander : quels mots ont le plus aidé ? Remplir le tableau de suivi.
  lesson_race: La course de tangram
  lesson_race_aim: Les élèves comparent des façons de commencer une figure et vérifient les solutions des autres.
  lesson_race_steps: |
    5 min. Recueillir des astuces : partir d’un bout étroit, et placer tôt la tuile toute rouge et la toute noire.
    20 min. Par quatre, faire la course sur chaque image de la fiche. Le premier qui finit marque un point, quand les autres ont vérifié chaque pastille.
    15 min. Le verso de la fiche, chacun à son rythme.
    5 min. Les plus rapides montrent par où ils ont commencé. Remplir le tableau de suivi.
  lesson_festival: Un tournoi en classe
  lesson_festival_aim: Les élèves mènent seuls une partie, tiennent le score et tranchent les doutes avec la règle.
  lesson_festival_steps: |
    5 min. Former des tables de trois. Chaque table choisit qui tient le score.
    20 min. Jouer deux courtes parties de cinq tours. Entre les deux, chaque vainqueur passe à la table suivante.
    15 min. Retrier les tuiles selon leur dos. Puis la fiche ; le reste peut se faire à la maison.
    5 min. Demander le meilleur coup du jour et le montrer à tous. Remplir le tableau de suivi.
  lesson_counting: Pourquoi dix tuiles ?
  lesson_counting_aim: Les élèves dressent la liste de tous les coloriages et repèrent ceux qui sont identiques.
  lesson_counting_steps: |
    10 min. Quatre coins, deux couleurs : par deux, trouver les 16 coloriages. Lesquels sont identiques à un demi-tour près ? Six paires, et il reste donc dix tuiles. Distribuer les séries pour vérifier.
    10 min. Montrer que les pastilles voisines ont la même couleur, et essayer sur une carte des premiers défis. Puis résoudre ensemble le premier exercice de pastilles, avec l’encadré ci-dessous.
    20 min. La fiche. Les élèves construisent chaque image sur la table et la cochent, et justifient chaque pastille du verso.
    5 min. Chacun remet ses dix tuiles dans son enveloppe. Remplir le tableau de suivi.
  lesson_proof: Il ne reste qu’une place
  lesson_proof_aim: Les élèves éliminent les places une à une et écrivent pourquoi une pastille a sa couleur.
  lesson_proof_steps: |
    5 min. Rappeler « Déjà prise ». Demander que faire quand aucune tuile n’a une seule case vide.
    15 min. Poser cinq tuiles et cacher deux pastilles de chacune. Dessiner l’une des cinq au tableau. Les élèves notent ses places possibles et en barrent, en justifiant chaque fois.
    20 min. La fiche. Pour un exercice de pastilles, numéroter les cases dans l’ordre où on les remplit et nommer la règle utilisée.
    5 min. Comparer l’ordre de deux élèves : les chemins diffèrent, pas la réponse. Remplir le tableau de suivi.
  lesson_pairs: Deux places pour deux tuiles
  lesson_pairs_aim: Les élèves tirent une conclusion sûre de deux choses encore incertaines.
  lesson_pairs_steps: |
    10 min. Poser la tuile toute noire et une tuile à une seule pastille rouge. Cacher cette pastille, et le même coin de l’autre. Comment les distinguer ? Impossible à dire, mais les deux tuiles sont prises ici.
    10 min. Ajouter une troisième tuile à une pastille cachée, que le noir changerait en l’une de ces deux-là. Sa pastille est donc rouge. Par deux, s’inventer une telle énigme.
    20 min. La fiche. Dans un exercice de pastilles, essayer d’abord les astuces plus simples, puis chercher des jumelles.
    5 min. Un élève explique l’astuce avec ses mots. Remplir le tableau de suivi.
  lesson_degrees: Un tour complet
  lesson_degrees_aim: Les élèves calculent les angles du losange et expliquent ainsi ce que peut rapporter un angle fermé.
  lesson_degrees_steps: |
    10 min. Six coins pointus font un tour complet, trois coins larges aussi : ils mesurent 60° et 120°. Trouver les combinaisons. Elles ont 3, 4, 5 ou 6 pastilles, et c’est le score.
    10 min. Rejouer la partie d’exemple de la règle et compter ensemble. Puis montrer son pont : la tuile en relie deux autres, et il vaut 4 points.
    20 min. La fiche. La tuile étoilée est la nouvelle. Les élèves vérifient chacun de ses coins : les angles y font-ils un tour complet ?
    5 min. Demander : pourquoi un angle fermé ne vaut-il jamais 2, ni 7 ? Remplir le tableau de suivi.
  lesson_strategy: Le meilleur coup
  lesson_strategy_aim: Les élèves cherchent les coups dans un ordre fixe, pour être sûrs du meilleur.
  lesson_strategy_steps: |
    10 min. Poser six tuiles et en montrer une septième. Faire le tour du bord et noter chaque place possible, avec ses points. Elle peut pivoter, mais pas être retournée.
    20 min. La fiche. Pour un exercice sur grille, repérer les vides qu’une tuile peut fermer, et regarder les couleurs ensuite.
    10 min. Par deux, ajouter à tour de rôle une de ses tuiles. Après chaque coup, l’autre peut en montrer un meilleur.
    5 min. Demander : le meilleur coup peut-il en offrir un meilleur encore au suivant ? Remplir le tableau de suivi.
  lesson_match: Jouer avec stratégie
  lesson_match_aim: Les élèves jouent une partie entière et comparent les points qu’ils gagnent à ceux qu’ils offrent.
  lesson_match_steps: |
    5 min. Lire « La mise en place », « À toi de jouer » et la règle maison dans ce dossier. Puis demander : quels vides ne faut-il jamais laisser au suivant ?
    20 min. Jouer par groupes de trois, chacun avec sa série. Noter les points de chaque tour.
    15 min. Retrier les tuiles selon leur dos. Puis la fiche ; le reste peut se faire à la maison.
    5 min. Chaque groupe calcule sa moyenne par tour. Quelle stratégie a payé ? Remplir le tableau de suivi.
  lesson_swapping: Échanger rouge et noir
  lesson_swapping_aim: Les élèves trouvent une symétrie de la série et s’en servent pour changer une solution en une autre.
  lesson_swapping_steps: |
    10 min. Pour chaque tuile, trouver celle aux couleurs échangées. Huit tuiles forment quatre paires. Les deux autres sont leur propre partenaire, après un demi-tour.
    10 min. Un élève résout la première image de la fiche. Son voisin la refait en remplaçant chaque tuile par sa partenaire. Pourquoi les couleurs correspondent-elles encore ?
    20 min. Le reste de la fiche, recto et verso.
    5 min. Demander : une figure de dix tuiles peut-elle avoir une seule solution ? Non : elles vont par deux. Remplir le tableau de suivi.
  lesson_covers: Figures impossibles
  lesson_covers_aim: Les élèves montrent en comptant que certaines formes ne peuvent pas être recouvertes.
  lesson_covers_steps: |
    10 min. Dessiner un grand triangle fait de quatre petits. Deux tuiles peuvent-elles le recouvrir ? Laisser la classe essayer.
    10 min. Griser les petits triangles pointe en haut. Une tuile en couvre toujours un pointe en haut et un pointe en bas, mais ici il y en a trois et un. Par deux, dessiner une autre forme impossible.
    20 min. La fiche. Partager au crayon une image en triangles et les compter : autant pointe en haut que pointe en bas.
    5 min. Demander : quelle différence entre « je n’ai pas trouvé » et « c’est impossible » ? Remplir le tableau de suivi.
  lesson_setting: Créer un exercice
  lesson_setting_aim: Les élèves créent un exercice et vérifient qu’il a une seule réponse.
  lesson_setting_steps: |
    20 min. La fiche. Les élèves notent quelle case d’un exercice de pastilles ils ont pu remplir en premier.
    10 min. Chacun pose cinq tuiles en respectant les couleurs, les recopie et omet les pastilles autour de deux coins. Il dessine les cinq tuiles dessous.
    10 min. Les voisins échangent leurs exercices. S’il y a deux réponses, l’auteur remet une pastille.
    5 min. Demander : qu’est-ce qui rend un exercice difficile ? Remplir le tableau de suivi.
  lesson_chance: Ma tuile ira-t-elle ?
  lesson_chance_aim: Les élèves comptent les tuiles qui vont dans un vide et donnent la probabilité d’en piocher une.
  lesson_chance_steps: |
    10 min. Préparer un vide qu’une tuile fermerait. Combien des dix tuiles y vont ? L’écrire comme une probabilité, par exemple 3 sur 10.
    10 min. Par deux, mélanger une série, piocher une tuile et la remettre, vingt fois. Additionner les résultats de la classe et comparer.
    20 min. La fiche, recto et verso.
    5 min. Demander : comment la probabilité change-t-elle quand on a posé la moitié de sa pile ? Remplir le tableau de suivi.

  tournament_plan: Plan de table
  tournament_slips: Fiches des participants
  tournament_score_sheets: Feuilles de score
  tournament_table_cards: Chevalets de table
  tournament_standings: Classement
  tournament_certificates: Diplômes
  tournament_round: Manche {number}
  tournament_table: Table {number}
  tournament_round_column: Manche
  tournament_table_column: Table
  tournament_seat_column: Place
  tournament_stars_column: Étoiles
  tournament_lead: Écart
  tournament_order: On s’assoit dans cet ordre, en sens horaire. La flèche montre qui commence.
  tournament_key: "Étoiles selon le rang, à une table de {size} : {stars}."
  tournament_level: Les ex æquo se partagent les étoiles de leurs rangs à parts égales.
  tournament_ours: Notre classement, qui n’est pas dans le jeu publié
  tournament_ranking: "Inscris les étoiles de chaque manche. Le plus grand total gagne. En cas d’égalité, l’écart départage : tes points moins la moyenne de ta table, additionnés sur toutes les manches. Sinon, le rang est partagé."
  tournament_points_column: Points
  tournament_games: Parties
  tournament_table_size: Joueurs par table complète
  tournament_results: Résultats
  tournament_entrants: Participants
  tournament_changes: Papiers du nouveau placement
  tournament_new_seating: Nouveau placement {mark}
  tournament_replaces: N’utilise que les fiches et les feuilles de score qui portent cette marque.
  season_evening: Soirée {number}
  season_so_far: Classement provisoire
  season_ranked: "Chaque colonne donne les étoiles d’une soirée. Le plus grand total gagne. En cas d’égalité, l’écart départage : tes points moins la moyenne de ta table, additionnés sur toutes les parties."
  season_first: a remporté la première place de la saison. Félicitations !
  season_second: a remporté la deuxième place de la saison. Félicitations !
  season_third: a remporté la troisième place de la saison. Félicitations !
  season_finished: a participé à la saison et a obtenu la place {place} sur {count}. Bravo !
  workbook_number: N°
  workbook_has_left: Départ (x)
  workbook_seated_as: Nom dans les résultats
  workbook_former_name: Ancien nom
  workbook_title: Titre
  workbook_rounds: Manches
  workbook_language: Langue
  workbook_seed: Numéro de tirage
  workbook_reseated: Manches refaites
  workbook_check: Contrôle des places
  tournament_after: Classement après la manche {number}
  tournament_final: Classement final
  tournament_sets: Il faut {count} séries de dix tuiles, une par joueur, avec des dos différents à chaque table.
  tournament_ranked: "Chaque colonne donne les étoiles d’une manche. Le plus grand total gagne. En cas d’égalité, l’écart départage : tes points moins la moyenne de ta table, additionnés sur toutes les manches."
  tournament_finished: a participé au tournoi et a obtenu la place {place} sur {count}. Bravo !
  tournament_first: a remporté la première place du tournoi. Félicitations !
  tournament_second: a remporté la deuxième place du tournoi. Félicitations !
  tournament_third: a remporté la troisième place du tournoi. Félicitations !
  tournament_took_part: a participé au tournoi et a obtenu la place _____ sur {count}. Bravo !

figures:
  aconcagua: Aconcagua
  aeroplane: Avion
  anchor: Ancre
  annapurna: Annapurna
  aoraki: Aoraki
  ararat: Ararat
  arrow: Flèche
  arrowhead: Pointe de flèche
  bat: Chauve-souris
  bee: Abeille
  ben-nevis: Ben Nevis
  book: Livre
  boot: Botte
  bridge: Pont
  brocken: Brocken
  bunny: Lapereau
  butterfly: Papillon
  cactus: Cactus
  calf: Petit veau
  camel: Chameau
  candle: Bougie
  castle: Château
  cat: Chat
  caterpillar: Chenille
  cherries: Cerises
  chimborazo: Chimborazo
  christmas-tree: Sapin de Noël
  cobra: Cobra
  crab: Crabe
  crocodile: Crocodile
  cross: Croix
  crown: Couronne
  denali: Denali
  diamond: Grand losange
  dinghy: Petit voilier
  dinosaur: Dinosaure
  dog: Chien
  dragon: Dragon
  duck: Canard
  duckling: Caneton
  eagle: Aigle
  easter-egg: Œuf de Pâques
  eiger: Eiger
  elbrus: Elbrouz
  elephant: Éléphant
  etna: Etna
  everest: Everest
  fir-tree: Sapin
  fish: Poisson
  flag: Drapeau
  football: Ballon
  fox: Renard
  fox-cub: Renardeau
  frog: Grenouille
  fuji: Fuji
  gate: Portail
  giraffe: Girafe
  goldfish: Poisson rouge
  grossglockner: Grossglockner
  heart: Cœur
  hedgehog: Hérisson
  horse: Cheval
  hot-air-balloon: Montgolfière
  hourglass: Sablier
  house: Maison
  ice-cream: Glace
  k2: K2
  key: Clé
  kilimanjaro: Kilimandjaro
  kitten: Chaton
  kosciuszko: Kosciuszko
  ladybird: Coccinelle
  leaf: Feuille
  letter-a: Lettre A
  letter-b: Lettre B
  letter-c: Lettre C
  letter-d: Lettre D
  letter-e: Lettre E
  letter-f: Lettre F
  letter-g: Lettre G
  letter-h: Lettre H
  letter-i: Lettre I
  letter-j: Lettre J
  letter-k: Lettre K
  letter-l: Lettre L
  letter-m: Lettre M
  letter-n: Lettre N
  letter-o: Lettre O
  letter-p: Lettre P
  letter-q: Lettre Q
  letter-r: Lettre R
  letter-s: Lettre S
  letter-t: Lettre T
  letter-u: Lettre U
  letter-v: Lettre V
  letter-w: Lettre W
  letter-x: Lettre X
  letter-y: Lettre Y
  letter-z: Lettre Z
  lighthouse: Phare
  lightning: Éclair
  little-snail: Petit escargot
  locomotive: Locomotive
  makalu: Makalu
  matterhorn: Cervin
  mauna-kea: Mauna Kea
  medal: Médaille
  mont-blanc: Mont Blanc
  mouse: Souris
  mushroom: Champignon
  nanga-parbat: Nanga Parbat
  number-0: Chiffre 0
  number-1: Chiffre 1
  number-2: Chiffre 2
  number-3: Chiffre 3
  number-4: Chiffre 4
  number-5: Chiffre 5
  number-6: Chiffre 6
  number-7: Chiffre 7
  number-8: Chiffre 8
  number-9: Chiffre 9
  olympus: Olympe
  ostrich: Autruche
  owl: Hibou
  parallelogram: Parallélogramme
  penguin: Manchot
  pinwheel: Moulin à vent
  pirate-ship: Bateau pirate
  propeller: Hélice
  puppy: Chiot
  rabbit: Lapin
  rattlesnake: Serpent à sonnette
  ring: Anneau
  robot: Robot
  rocket: Fusée
  sailing-boat: Voilier
  saxophone: Saxophone
  scooter: Trottinette
  sinai: Sinaï
  snail: Escargot
  snake: Serpent
  snowdon: Snowdon
  snowflake: Flocon de neige
  snowman: Bonhomme de neige
  sock: Chaussette
  spanner: Clé plate
  spindle: Fuseau
  star: Étoile
  steamer: Bateau à vapeur
  strawberry: Fraise
  swan: Cygne
  table: Table
  teapot: Théière
  teddy: Nounours
  teide: Teide
  tent: Ciseaux
  three-diamonds: Trois losanges
  toadstool: Petit champignon
  tortoise: Tortue
  toubkal: Toubkal
  tractor: Tracteur
  triangle-frame: Triangle creux
  trophy: Trophée
  vesuvius: Vésuve
  watzmann: Watzmann
  whale: Baleine
  whirl: Tourbillon
  zugspitze: Zugspitze
