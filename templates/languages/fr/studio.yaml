language_name: Français
studio.language: Langue du studio
gone: Le studio s’est arrêté. Relance-le dans le terminal.
too_large: Ce fichier dépasse la limite de {limit} Mo.
studio: Studio
make: Nouvelle création
start.game: Jeu
start.game.about: Tuiles, règle, défis et boîte
start.book: Livret de défis
start.book.about: Des figures à construire
start.worksheets: Fiches d’exercices
start.worksheets.about: À faire au crayon
start.scores: Bloc de score
start.scores.about: Pour noter les points
start.more: Autres
start.present: Cadeau
start.present.about: Avec prénoms, livret et coffret
start.class: Classe
start.class.about: Une fiche par élève et par semaine
start.club: Soirée jeux
start.club.about: Un tournoi avec ses tuiles
start.machines: Pour une machine
settings: Réglages
settings.common: À ton goût
settings.more: Autres réglages
other: Autre…
other.label: "{label} : ta propre valeur"
one_a_line: Un par ligne
unit.degrees: degrés
remove: Retirer {name}
file.pick: Choisir un fichier
file.drop: ou le déposer ici
way.count: Nombre
way.names: Noms
names.paste: Tape un nom, ou colle toute une liste
player: Nom {number}
player.of: Joueur {number}
player.add: Ajouter un joueur
player.back: Dos
player.colour: Couleur au choix
player.usual: Couleur habituelle
player.picture: Choisir une image
fault: À corriger
labelled: "{label} : {text}"
note: Remarque
entry: Entrée {number}
stalled: "L’aperçu attend que ceci soit corrigé :"
preview: Aperçu
document: Document
page: Page
page.alt: "{title}, page {number}"
page.previous: Page précédente
page.next: Page suivante
pages: "{count} pages"
pages.one: 1 page
pages.all: Les pages
zoom.in: Agrandir
zoom.out: Réduire
no_pages: Il n’y a pas de pages à montrer. « Tout télécharger » donne les fichiers.
working: En cours…
cancel: Arrêter
cancelled: Arrêté. L’aperçu n’est pas à jour.
resume: Réessayer
true_size: en taille réelle (100 %)
download.pdf: Obtenir le PDF
download.one: "Obtenir le PDF : {file}"
download.all: Tout télécharger
download.done: "{file} est dans tes téléchargements"
download.print: "Pour l’imprimer : {advice}"
download.zip: Un zip de {count} fichiers est dans tes téléchargements
download.failed: Rien n’a été téléchargé
download.guide: "Ouvre d’abord « start-here.pdf » : il dit quoi imprimer, et comment."
notice.close: Fermer ce message
save: Enregistrer
unsaved: Non enregistré
saved.files: "Enregistré : {files}"
saved.in: Dans le dossier {folder}
saved.faulty: Enregistré, mais pas encore imprimable
saved.all: Tout est enregistré
saved.not: Rien n’a été enregistré
ws_close: Fermer
ws_done: Terminé
ws_loading: Chargement des images…
ws_back: Dos
ws_choose: Choisir les figures
ws_choose_first: Choisir les premiers défis
ws_chosen: "{count} figures choisies"
ws_one_chosen: 1 figure choisie
ws_none_chosen: Sans choix, tu auras les figures habituelles.
ws_held_back: "Écartées par ton choix de niveau, de type ou de tuiles : {count}"
ws_unfilter: Toutes les imprimer
ws_any: Tout
ws_collection: Collection
ws_collection_all: Neuf ou dix tuiles
ws_collection_booklet: La sélection
ws_collection_starter: Premiers défis
ws_collection_big: Grandes images
ws_collection_alphabet: Lettres et chiffres
ws_collection_expert: Pour experts
ws_kind: Type
ws_kind_animal: Animaux
ws_kind_object: Objets
ws_kind_shape: Formes
ws_kind_letter: Lettres
ws_level: Niveau
ws_only_chosen: Seulement les choisies
ws_take_shown: Cocher celles-ci
ws_drop_shown: Décocher celles-ci
ws_nothing: Aucune figure ne répond à tout cela.
ws_own: Ta figure
ws_tiles: "{count} tuiles"
ws_draw: Dessiner la tienne
ws_board: Planche à dessin
ws_cell_up: Ligne {row}, triangle {column}, pointe en haut
ws_cell_down: Ligne {row}, triangle {column}, pointe en bas
ws_undo: Annuler
ws_redo: Rétablir
ws_clear: Effacer
ws_empty: Peins une figure
ws_empty_help: Deux triangles font une tuile. Vingt demandent toute une série.
ws_triangles: "{count} triangles"
ws_one_triangle: 1 triangle
ws_solved: Elle a une solution
ws_unsolved: Pas encore
ws_bare: Les triangles rouges restent découverts. Efface-les, ou peins un voisin.
ws_solutions: "Solutions : {count}"
ws_sets: Il faut {count} séries.
ws_any_nine: Ça marche quelle que soit la tuile enlevée.
ws_solution: Une solution
ws_figure_name: Nom de la figure
ws_add_figure: La mettre dans le livret
ws_sheet: Feuille de score
ws_design: Créer ta propre feuille
ws_sheet_preview: La feuille telle qu’elle sera imprimée
ws_row_count: Nombre
ws_earlier: Monter
ws_later: Descendre
ws_remove: Retirer
ws_restart: Recommencer
ws_use_sheet: Utiliser cette feuille
ws_replace_figure: Garder les modifications
ws_replace_sheet: Remplacer ma feuille
ws_code: Partir d’un code
ws_share: "Son code, à partager : {code}"
ws_too_large: Cette figure est plus grande que la planche.
ws_new_sheet: Garder comme nouvelle feuille
ws_repair: Voir des formes qui marchent
ws_repair_by: "Triangles : en ajouter {added}, en enlever {removed}"
ws_no_repair: Aucun petit changement ne suffit.
ws_order: Mettre dans l’ordre
ws_order_help: Fais glisser une figure à sa place, ou utilise les flèches. Le livret garde cet ordre.
ws_tool: Outil
ws_tool_triangles: Triangles
ws_tool_eye: Yeux
ws_tool_line: Traits
ws_help_triangles: "Touche ou glisse pour peindre ; pars d’un triangle peint pour effacer. Clavier : les flèches déplacent, Espace peint ou efface, Maj + flèche peint en chemin, Ctrl + Z annule."
ws_help_eye: "Touche pour placer un œil, et touche-le encore pour l’enlever. Clavier : les flèches déplacent, Espace place ou enlève."
ws_help_line: "Glisse pour tracer un trait ou une courbe, et touche-le pour l’enlever. Clavier : les flèches déplacent, Espace commence et finit un trait, deux fois Espace l’enlève."
ws_challenge: La figure dans le livret
ws_among: "Niveau : {level}"
ws_link: Un lien vers sa forme, avec indices et solution
ws_usual: Revenir aux figures habituelles
ws_copy: Copier
ws_copied: Copié
ws_keep_figure: La garder
ws_kept_figure: La figure est maintenant dans « Mes affaires »
ws_figure_colour: Couleur
ws_colour_tomato: Rouge
ws_colour_darkorange: Orange
ws_colour_gold: Jaune
ws_colour_yellowgreen: Vert clair
ws_colour_forestgreen: Vert foncé
ws_colour_lightseagreen: Turquoise
ws_colour_dodgerblue: Bleu
ws_colour_lightskyblue: Bleu clair
ws_colour_mediumpurple: Violet
ws_colour_hotpink: Rose
ws_colour_peru: Marron
ws_colour_slategrey: Gris
ws_colour_level: Celle de son niveau
ws_no_code: Seule une figure de dix tuiles au plus a un code et un lien. Pour partager celle-ci, envoie son fichier depuis « Mes affaires ».
section.general: Général
section.tiles: Tuiles
section.starter: Premiers défis
section.tangram: Défis de tangram
section.worksheets: Fiches d’exercices
section.scores: Bloc de score
section.tournament: Tournoi
section.book: Livret de défis
section.box: Boîte
section.models: Imprimante 3D
section.tiles.back_offset: Aligner les dos
section.rules: Règle du jeu
section.pack: Classe
section.shared: Imprimante, style et langue
part.tiles: Tuiles
part.starter: Premiers défis
part.tangram: Défis de tangram
part.worksheets: Fiches d’exercices
part.scores: Bloc de score
part.standings: Classement
part.tournament: Tournoi
part.book: Livret de défis
part.box: Boîte
part.rules: Règle du jeu
part.triangles: Feuille pour tes figures
part.models: Tuiles pour imprimante 3D
part.calibrate: Feuille de test d’impression
start.all: Le kit, fichier par fichier
start.laser: Laser
start.silhouette: Silhouette
start.cricut: Cricut
start.models: Imprimante 3D
start.standings: Saison
start.standings.about: Le total des soirées
label.language: Langue des pages
label.paper: Papier
label.margin: Marge
label.back_order: Ordre des versos
label.theme: Style
label.palette: Couleurs
label.font: Police
label.bold_font: Police des titres
label.fallback_fonts: Polices de secours
label.title: Ton titre
label.dedication: Dédicace
label.picture: Image de couverture
label.players: Joueurs
label.players.name: Nom
label.players.colour: Couleur
label.players.pattern: Motif
label.players.picture: Image
label.tiles.side: Taille des tuiles
label.tiles.layout: Espacement
label.tiles.corner_radius: Coins arrondis
label.tiles.sets: Nombre de séries
label.tiles.backs: Impression des dos
label.tiles.back_offset.x: Décaler les dos à droite
label.tiles.back_offset.y: Décaler les dos vers le bas
label.tiles.back_offset.angle: Faire pivoter les dos
label.tiles.orientation: Portrait ou paysage
label.tiles.cut: Fichiers de découpe
label.tiles.cutter: Machine de découpe
label.tiles.names: Noms au dos
label.tiles.kerf: Largeur du trait laser
label.tiles.sheet: Plaque dans le laser
label.tiles.owners: Une série au nom de chacun
label.starter.figures: Figures
label.starter.step: Aide montrée
label.tangram.figures: Figures
label.tangram.grade: Niveaux
label.tangram.kind: Types de figures
label.tangram.generate: Nouvelles figures
label.tangram.seed: Numéro de tirage
label.tangram.week: Semaine
label.tangram.tiles: Tuiles par figure
label.tangram.word: Mot à écrire
label.tangram.title: Titre
label.tangram.cover: Couverture
label.tangram.order: Ordre
label.tangram.per_page: Défis par page
label.tangram.hints: Aide montrée
label.tangram.name_line: Ligne pour le nom
label.tangram.mats: Gabarits en taille réelle
label.tangram.steps: Indices pas à pas
label.tangram.solutions: Solutions
label.tangram.count: Images par semaine
label.worksheets.kind: Types d’exercices
label.worksheets.count: Nombre d’exercices
label.worksheets.seed: Numéro de tirage
label.worksheets.grade: Niveaux
label.worksheets.week: Semaine
label.worksheets.title: Titre
label.worksheets.tasks: Réimprimer des exercices
label.worksheets.tiles: Tuiles par exercice de pastilles
label.worksheets.mixed: Tous les types sur une page
label.worksheets.instructions: Consignes
label.scores.template: Modèle de feuille
label.scores.size: Taille des feuilles
label.scores.copies: Nombre de feuilles
label.scores.numbered: Numéroter les feuilles
label.scores.binding: Place pour la reliure
label.scores.binding_edge: Bord relié
label.scores.entrants: Qui participe
label.scores.column: Colonne des noms
label.scores.sheet: Feuille des noms
label.scores.rows: Lignes
label.scores.plain: Pour n’importe quel jeu
label.scores.each: Une feuille par personne
label.scores.title: Titre
label.scores.logo: Logo
label.scores.weeks: Semaines du tableau
label.scores.absent: Absents cette fois
label.tournament.rounds: Manches
label.tournament.table_size: Joueurs par table
label.tournament.seed: Numéro de tirage
label.tournament.results: Points déjà marqués
label.tournament.certificates: Diplômes
label.book.size: Taille du livret
label.book.duplex: Impression du livret
label.book.first_puzzles: Commencer par les premiers défis
label.box.style: Type de boîte
label.box.thickness: Épaisseur d’une tuile
label.box.cut: Fichiers de découpe
label.models.bed: Taille du plateau
label.models.thickness: Épaisseur d’une tuile 3D
label.models.slicer: Fichier pour
label.rules.cards: Aides de jeu
label.pack.weeks: Semaines
label.pack.age: Âge
label.picture_crop: Cadrage sur le couvercle
label.scores.list_rows: Lignes des noms
label.scores.colour: Couleur
label.scores.cover: Couverture et dos
label.scores.sides: Faces imprimées
label.tiles.only: Seulement ces séries
label.pack.first_week: Commencer à la semaine
label.type_size: Gros caractères
about.language: La langue qui est imprimée.
about.font: Ton propre fichier de police, pour tous les textes.
about.bold_font: Ton propre fichier de police, pour les titres seulement.
about.fallback_fonts: Pour les lettres qui manquent à ta police. Sinon, les polices de ton ordinateur sont utilisées.
about.players: Combien jouent, ou leurs noms.
about.tiles.back_offset.angle: Fait pivoter les dos en sens horaire autour du centre de la page, avant leur décalage.
about.tiles.back_offset.x: Vers la droite, vu du verso. Lis la valeur sur la feuille de test, dans « Mon imprimante et ma langue ».
about.tiles.sheet: La taille du bois, comme 600x300mm. Par défaut, celle du papier.
about.tiles.orientation: Le sens des feuilles. « Automatique » prend celui qui en demande le moins.
about.starter.figures: De petites figures de quelques tuiles.
about.starter.step: L’aide que montrent les défis. « De plus en plus dur » passe par les quatre étapes.
about.tangram.figures: Des figures une à une, ou des collections entières.
about.tangram.seed: Le même numéro donne les mêmes figures.
about.tangram.mats: Imprime aussi chaque contour à la taille réelle des tuiles.
about.tangram.steps: Imprime aussi trois indices par figure, qui en montrent de plus en plus.
about.tangram.solutions: Les solutions à imprimer. « Une par cas » en donne dix quand on peut enlever n’importe quelle tuile.
about.tangram.hints: L’aide que montre un défi. Par défaut, le livret en montre moins quand le niveau monte.
about.tangram.per_page: Moins il y en a par page, plus les images sont grandes.
about.tangram.tiles: N’imprime que les figures de ce nombre de tuiles.
about.tangram.title: Pour la couverture et le haut des pages. S’il est vide, la couverture prend le texte du champ « Ton titre ».
about.worksheets.seed: Le même numéro donne les mêmes exercices.
about.worksheets.tasks: Les codes au coin des exercices imprimés, pour les réimprimer.
about.scores.template: Une feuille de score toute prête, ou la tienne.
about.scores.entrants: D’autres créations peuvent utiliser la même liste. Les coches ne valent que pour celle-ci.
about.scores.copies: Les feuilles du bloc, ou par personne si chacun a les siennes. Par défaut, de quoi remplir une page.
about.tournament.rounds: Le nombre de parties de chaque participant. Tant qu’aucun point n’est saisi, le changer refait toutes les tables.
about.tournament.seed: Le même numéro donne le même plan.
about.tournament.results: Ils sont gardés dans un classeur, dans « Mes affaires ». Tu peux aussi en déposer un rempli ailleurs.
about.palette: « Noir et blanc » n’utilise ni couleur ni gris.
about.title: Imprimé sur la boîte, les couvertures et la règle, et sur les papiers d’une classe ou d’un tournoi.
about.picture_crop: Remplit le couvercle avec l’image. 0 garde le haut ou la gauche, 50 le milieu, 100 le bas ou la droite. Si c’est vide, rien n’est coupé en haut.
about.book.first_puzzles: Le livret commence par de petites figures. C’est le cas par défaut, sauf si tu choisis les figures.
about.type_size: Un texte de 16 pt ou plus, des images et des tuiles plus grandes, sur plus de pages.
choice.Letter: US Letter
choice.Legal: US Legal
choice.same: Première feuille d’abord
choice.reverse: Dernière feuille d’abord
choice.bright: Coloré
choice.classic: Classique
choice.light-ink: Peu d’encre
choice.colour: Couleur
choice.black-white: Noir et blanc
choice.stars: Étoiles
choice.waves: Vagues
choice.honeycomb: Alvéoles
choice.rings: Anneaux
choice.stripes: Rayures
choice.diamonds: Losanges
choice.shared: Bord à bord
choice.spaced: Espacées
choice.duplex-long: Recto verso, bord long
choice.duplex-short: Recto verso, bord court
choice.manual: Retourner à la main
choice.fold: Plier et coller
choice.separate: Coller sur du carton
choice.none: Sans dos
choice.auto: Automatique
choice.portrait: Portrait
choice.landscape: Paysage
choice.svg: SVG
choice.dxf: DXF
choice.tiles.cutter.none: Aucune, à la main
choice.tiles.cutter.silhouette: Silhouette, 3 repères
choice.tiles.cutter.silhouette-4: Silhouette, 4 repères
choice.cricut: Cricut
choice.laser: Laser
choice.starter: Premiers défis
choice.rising: De plus en plus dur
choice.tiles: Tuiles entières
choice.dots: Pastilles
choice.outlines: Contours des tuiles
choice.silhouette: Seulement la forme
choice.grid: Grille de triangles
choice.clues: Quelques tuiles
choice.all: Tout
choice.booklet: La sélection du livret
choice.big: Grandes images
choice.alphabet: Alphabet
choice.animal: Animaux
choice.object: Objets
choice.letter: Lettres
choice.shape: Formes
choice.any-nine: Neuf tuiles au choix
choice.level: Du facile au difficile
choice.given: Dans mon ordre
choice.cases: Une par cas
choice.one: Une seule
choice.score: Compter les points
choice.move: Trouver la meilleure place
choice.game: Partie
choice.progress: Défis réussis
choice.race: Course de tangram
choice.solo: Carnet de défis
choice.tournament: Tournoi
choice.other: Un autre trancheur
choice.prusa: PrusaSlicer
choice.full: Page entière
choice.half: Demi-page
choice.quarter: Quart de page
choice.top: En haut
choice.left: À gauche
choice.winners: Les trois premiers
choice.short: Bord court
choice.long: Bord long
choice.hexagon: Hexagone pour les tuiles
choice.case: Coffret pour tout
choice.expert: Pour experts
choice.dice: Cinq dés
choice.skat: Skat
choice.doppelkopf: Doppelkopf
choice.rummy: Rami
choice.tricks: Annonces et plis
choice.categories: Petit bac
choice.minigolf: Minigolf
choice.quiz: Quiz
choice.normal: Normal
choice.large: Grand
restored: Travail non enregistré récupéré
restored.about: Enregistre-le, ou choisis « Annuler » pour revenir à ce qui est enregistré.
unsaved.unsafe: Non enregistré, et perdu en cas de redémarrage
search: Chercher
search.settings: Chercher dans ces réglages
search.found: "Réglages trouvés : {count}"
things: Mes affaires
things.about: Tout reste ici jusqu’à ce que tu le supprimes. Pour renommer, écris par-dessus le nom.
things.none: Les figures que tu dessines, les feuilles que tu crées et les fichiers que tu déposes sont gardés ici.
things.figure: Figures
things.pad: Feuilles de score
things.list: Listes de noms
things.picture: Images
things.font: Polices
things.rename: Nom de {name}
things.used: "utilisé par : {jobs}"
things.unused: non utilisé
things.use: Utiliser pour « {label} »
things.open: Ouvrir
things.copy: Copier
things.delete: Supprimer
things.refused: Ce fichier a été refusé
things.results: Points des tournois
things.language: Langues
line: "{file}, ligne {line}"
list.count: "{count} noms"
list.one: 1 nom
list.some: "{present} noms sur {count}"
list.none: Tant qu’il n’y a pas de noms, c’est prévu pour {count}.
list.takes_part: "{name} participe"
list.add: Ajouter
list.add.label: Noms à ajouter
list.new: En faire une nouvelle liste
list.waiting: Ces noms ne sont pas encore sur la liste.
list.drop: ou déposer une liste ici
list.other: Passer à {name}
list.pick: Colonnes et lignes
list.pick.about: Coche la colonne des noms et les lignes des participants. Pour prénom et nom, coche les deux colonnes, dans l’ordre où ils seront imprimés.
list.pasted: La liste collée
list.rows: Les lignes de la liste
list.column: Colonne {letter}
list.gives: "Noms : {count} ({names})"
list.use: Utiliser ces noms
list.new.short: Nouvelle liste
list.tick: Coche une colonne et ses lignes.
list.row: Ligne {line}
list.doubts: "Vérifie les lignes signalées : elles diffèrent des autres et ne sont pas cochées au départ."
points: Saisir les points
points.round: Manche {number}
points.table: Table {number}
points.partly: Comptera quand tout le monde aura ses points.
points.counted: Compté
points.none: Il apparaît avec les points de la première table.
points.place: Rang
points.name: Nom
points.stars: Étoiles
points.lead: Écart
points.points: Points
points.roster: Décoche qui s’en va. Les tables des manches sans points sont refaites.
points.newcomer: Nom d’un retardataire
points.join: Ajouter
points.print: Télécharger le classement
points.changes: Télécharger le nouveau plan de table
points.without: Sans {names}
points.earlier: Les anciens points comptent tant que tous n’en ont pas de nouveaux.
points.finish: "Termine d’abord une table de cette manche, ou vide ses cases : sinon, un changement ici referait les tables de la manche."
points.ranking: Les étoiles viennent du rang à table et décident. L’écart à la moyenne de la table départage.
points.papers: Télécharger le plan de table
points.print.certificates: Télécharger le classement et les diplômes
jobs: "{count} impressions"
jobs.one: 1 impression
jobs.title: À imprimer
jobs.mine: Mes créations
jobs.none: Rien pour l’instant. Chaque cadeau, classe, soirée ou bloc que tu commences reste ici, avec ses propres réglages.
jobs.refused: Rien n’a été modifié
sheets.card: "{count} feuilles de carton"
sheets.card.one: 1 feuille de carton
sheets.paper: "{count} feuilles de papier"
sheets.paper.one: 1 feuille de papier
document.fronts: "{title} : rectos"
document.backs: "{title} : versos"
document.book: Le livret, page par page
document.book-print: Les feuilles du livret, à imprimer
document.book-print-backs: Les versos des feuilles du livret
document.solutions: Solutions des défis
document.tournament-changes: Papiers du nouveau placement
pad.title: Titre
pad.orientation: Portrait ou paysage
pad.logo: Logo
pad.logo.none: Aucun
pad.fields: Champs au-dessus du tableau
pad.fields.one: Champ {number}
pad.fields.add: Ajouter un champ
pad.columns: Colonnes, de gauche à droite
pad.label: Intitulé
pad.width: Largeur, mm
pad.content: Ses cases montrent
pad.repeat: Combien de fois
pad.repeat.count: Un nombre fixe
pad.repeat.players: Une par joueur
pad.repeat.puzzles: Une par défi
pad.parts: Sous-colonnes
pad.parts.one: Sous-colonne {number}
pad.parts.add: Ajouter une sous-colonne
pad.short: Intitulé court
pad.optional: Omettre si le tableau devait être partagé
pad.rows: Lignes
pad.rows.count: Un nombre fixe
pad.rows.players: Une par joueur
pad.rows.entrants: Une par nom de la liste
pad.rows.listed: Avec leurs propres noms
pad.rows.one: Ligne {number}
pad.rows.add: Ajouter une ligne
pad.row_height: Hauteur, mm
pad.totals: Totaux sous le tableau
pad.totals.one: Total {number}
pad.totals.add: Ajouter un total
pad.footer: Pied de page
pad.reminder: Rappeler les points de l’angle et du pont
pad.plain: Pour n’importe quel jeu
pad.colour: Couleur
pad.colour.unset: Habituelle
pad.colour.firebrick: Rouge
pad.colour.darkorange: Orange
pad.colour.gold: Or
pad.colour.green: Vert
pad.colour.teal: Bleu canard
pad.colour.royalblue: Bleu
pad.colour.purple: Violet
pad.colour.deeppink: Rose
pad.colour.dimgrey: Gris
pad.players: Joueurs habituels
pad.icons: Icônes près du titre
pad.icons.one: Icône {number}
pad.icons.add: Ajouter une icône
pad.icon: Icône
pad.icon.die-1: Dé à 1
pad.icon.die-2: Dé à 2
pad.icon.die-3: Dé à 3
pad.icon.die-4: Dé à 4
pad.icon.die-5: Dé à 5
pad.icon.die-6: Dé à 6
pad.icon.clubs: Trèfle
pad.icon.spades: Pique
pad.icon.hearts: Cœur
pad.icon.diamonds: Carreau
pad.icon.star: Étoile
pad.icon.coin: Pièce
pad.icon.flag: Drapeau
pad.icon.tile: Tuile
pad.columns.one: Colonne {number}
pad.columns.add: Ajouter une colonne
pad.content.blank: Rien
pad.content.number: 1, 2, 3…
pad.content.name: Des noms
pad.cell: Les cases servent à
pad.cell.unset: Comme la colonne
pad.cell.blank: Écrire
pad.cell.tick: Cocher
pad.cell.tally: Compter avec des bâtons
pad.cell.split: Noter deux nombres
pad.rows.puzzles: Une par figure choisie
pad.more: Précision, icône, total, section…
pad.hint: Précision
pad.value: Valeur imprimée
pad.total: C’est un total
pad.section: Titre de section
pad.rule_every: Trait plus épais toutes les
pad.notes: Règles sous le tableau
pad.notes.one: Ligne {number}
pad.notes.add: Ajouter une ligne
pad.totals_span: Colonnes couvertes par leurs noms
pad.cell.corner-1: Une case dans le coin
pad.cell.corner-2: Deux cases dans le coin
pad.cell.corner-3: Trois cases dans le coin
shared.question: Défi
shared.hint: Indice {number}
shared.solution: Solution
shared.show: Que montrer
shared.edit: Ouvrir dans l’éditeur
shared.unknown: Ce lien n’ouvre rien
shared.lay: "Remplis la forme de tuiles : les pastilles voisines doivent avoir la même couleur."
shared.about: Ce que tu choisis ici ne vaut que pour cette création.
shared.own: Choisi pour cette création seulement.
shared.back: Suivre « Mon imprimante et ma langue »
site.title: Imprime un jeu de losanges rouges et noirs
site.pitch: Pose des tuiles, rouge contre rouge et noir contre noir. Pour un à six joueurs dès six ans, avec des défis, la règle et une boîte. Il te faut juste une imprimante, du carton, des ciseaux et de la colle.
site.picture: "Feuilles imprimées : tuiles, feuille de score, défis, règle et boîte"
site.ready: Prêt à imprimer
site.ready.about: Le jeu complet en trois PDF. Le premier explique comment imprimer les deux autres.
site.ready.others: Dans d’autres langues
site.file.start-here: Commence ici
site.file.1-card: Sur carton
site.file.2-paper: Sur papier
site.own: Crée le tien
site.own.about: Un cadeau avec des prénoms et une photo, six semaines pour une classe, le tournoi d’un club, ou tes propres défis.
site.enter: Ouvrir le studio
site.loading: Le studio se prépare…
site.offline: Désormais, cette page marche aussi sans Internet.
site.private: "Les noms, les listes de classe et les photos ne quittent jamais cet appareil : tout se fait ici, dans ton navigateur."
site.no-script: Le studio a besoin de JavaScript, qui est désactivé ou trop ancien ici. Les fichiers prêts marchent sans.
site.no-wasm: Le studio a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Les fichiers prêts marchent sans.
site.too-old: "Ce navigateur est trop ancien pour le studio : mets-le à jour. Les fichiers prêts marchent quand même."
site.failed: "Le studio n’a pas pu démarrer : le réseau a lâché, ou ce navigateur ne peut pas le lancer. Recharge la page pour réessayer."
site.credit: Rot & Schwarz est un jeu d’Eulenspiele. Ce projet n’est pas officiel.
site.licences: Licences
site.stopped: Le studio s’est arrêté, peut-être faute de mémoire. Recharge la page pour reprendre ce qui a été gardé.
site.missing: Une partie du studio n’a pas pu être chargée. Vérifie le réseau et recharge la page.
site.project: Projet
site.kept: Gardé dans ce navigateur
site.kept.about: Chaque changement est gardé aussitôt dans ce navigateur, qui a accepté de ne pas l’effacer de lui-même. Télécharge quand même une copie de ce qui compte.
site.full: "Le stockage de ce navigateur est plein : ton dernier travail n’est pas gardé. Télécharge le projet avant de fermer cet onglet."
site.forbidden: Ce navigateur ne laisse pas le studio garder ton travail. Télécharge le projet avant de fermer cet onglet.
site.overtaken: Un autre onglet a modifié le projet, et le dernier travail de celui-ci n’est pas gardé. Télécharge-le, ou recharge pour reprendre celui de l’autre onglet.
site.download: Télécharger le projet
site.download.about: "Un zip avec tes réglages, tes listes, tes points, tes dessins et tes photos d’origine : à garder, ou à ouvrir sur un autre appareil."
site.open: Ouvrir un projet
site.open.about: Ouvrir un projet téléchargé remplace le projet actuel. « Annuler » le ramène.
site.opened: "{file} est ouvert"
site.opened.about: « Annuler » revient au projet d’avant.
site.refused: Rien n’a été modifié.
site.forget: Tout supprimer
site.forget.about: Pour repartir de zéro, ou avant de quitter un ordinateur partagé.
site.forget.sure: Supprimer de ce navigateur tous les noms, images et réglages ? C’est définitif.
site.keeping: Pas encore gardé…
site.ready.question: Ton imprimante fait-elle le recto verso ?
site.ready.duplex: "Oui"
site.ready.simplex: Non, ou je ne sais pas
site.kept.for_now: Gardé dans ce navigateur, qui peut l’effacer
site.kept.for_now.about: Chaque changement est gardé aussitôt dans ce navigateur, mais il n’a pas promis de le conserver. Safari l’efface après sept jours sans visite, et une fenêtre privée à sa fermeture. Télécharge donc une copie de ce qui compte. Ajouter ce site à ton écran d’accueil aide aussi. Sur iPhone ou iPad, il y démarre vide, alors ouvres-y ta copie.
site.copy: Télécharger une copie
site.copy.about: Ce navigateur peut effacer ton travail. Safari le fait après sept jours sans visite.
site.copy.decline: Pas de copie pour l’instant
site.shared: On t’a envoyé un défi. Il s’ouvre ici dans un instant.
job: La création ouverte
job.name: Nom de cette création
job.kind: Type de création
job.rename: Renommer
job.next: Soirée suivante
job.next.done: "Création prête : « {name} »"
job.next.about: Même liste et mêmes réglages, nouvelles places, pas encore de points, et tout le monde est coché.
job.deleted: "Création supprimée : « {name} »"
job.deleted.about: « Annuler » le ramène. Ses listes et ses images sont toujours dans « Mes affaires ».
printer: Mon imprimante et ma langue
printer.about: Ces réglages valent pour toute création qui n’a pas les siens. L’aperçu montre les tuiles et la feuille de test.
others.title: Cela modifie aussi d’autres créations
others.about: "Les pages de ces créations changeraient :"
others.change: Les modifier aussi
others.keep: Seulement pour celle-ci
turn.title: Ce projet est ouvert dans un autre onglet
turn.about: Un seul onglet le modifie à la fois, pour que l’un n’écrase pas l’autre. Tu peux continuer ici, avec tout ce que tu as fait là-bas.
turn.take: Continuer dans cet onglet
turn.waiting: En attendant que l’autre onglet finisse…
stale: Vérifie encore
season.none: Aucune soirée n’a encore de points. Saisis-en pour une soirée jeux, ou dépose son classeur ici.
season.evening: Soirée {number}
