ws_close: Schließen
ws_done: Fertig
ws_loading: Die Bilder kommen gleich …
ws_back: Rückseite

ws_choose: Figuren wählen
ws_choose_first: Erste Aufgaben wählen
ws_chosen: "{count} Figuren gewählt"
ws_one_chosen: 1 Figur gewählt
ws_none_chosen: Wählst du keine, bekommst du die üblichen.
ws_held_back: "Wegen deiner Wahl von Stufe, Art oder Kärtchen nicht dabei: {count}"
ws_unfilter: Alle drucken
ws_any: Alle
ws_collection: Sammlung
ws_collection_all: Neun oder zehn Kärtchen
ws_collection_booklet: Das Heft
ws_collection_starter: Erste Aufgaben
ws_collection_big: Große Bilder
ws_collection_alphabet: Buchstaben und Ziffern
ws_kind: Art
ws_kind_animal: Tiere
ws_kind_object: Dinge
ws_kind_shape: Formen
ws_kind_letter: Buchstaben
ws_level: Stufe
ws_only_chosen: Nur gewählte
ws_take_shown: Diese wählen
ws_drop_shown: Diese abwählen
ws_nothing: Dazu passt keine Figur.
ws_own: Deine eigene
ws_tiles: "{count} Kärtchen"

ws_draw: Selbst zeichnen
ws_board: Zeichenfläche
ws_board_help: "Tippe oder ziehe zum Malen; beginne auf einem bemalten Dreieck zum Radieren. Tastatur: Pfeile bewegen, Leertaste malt oder radiert, Umschalt + Pfeil malt unterwegs, Strg + Z macht rückgängig."
ws_cell_up: Reihe {row}, Dreieck {column}, Spitze oben
ws_cell_down: Reihe {row}, Dreieck {column}, Spitze unten
ws_undo: Zurück
ws_redo: Vor
ws_clear: Leeren
ws_empty: Male eine Figur
ws_empty_help: Zwei Dreiecke sind ein Kärtchen. Für zwanzig brauchst du einen ganzen Satz.
ws_triangles: "{count} Dreiecke"
ws_one_triangle: 1 Dreieck
ws_solved: Lösbar
ws_unsolved: Noch nicht
ws_bare: Rote Dreiecke bleiben frei. Radiere sie weg oder male ein Nachbardreieck an.
ws_solutions: "Lösungen: {count}"
ws_sets: Du brauchst {count} Sätze.
ws_any_nine: Es geht, egal welches Kärtchen übrig bleibt.
ws_solution: Eine Lösung
ws_figure_name: Name der Figur
ws_add_figure: Ins Heft damit

ws_sheet: Wertungsblatt
ws_own_sheet: "Dein eigenes Blatt: {file}"
ws_design: Eigenes Blatt gestalten
ws_sheet_preview: Das Blatt, wie es gedruckt wird
ws_title: Titel
ws_rows: Zeilen
ws_rows_count: Feste Anzahl
ws_rows_players: Eine pro Person im Spiel
ws_rows_entrants: Eine pro Name der Liste
ws_rows_listed: Die Namen der Vorlage
ws_row_count: Wie viele
ws_columns: Spalten, von links nach rechts
ws_column: Spalte {number}
ws_heading: Überschrift
ws_width: Breite, mm
ws_content: Inhalt
ws_content_blank: Platz
ws_content_number: 1, 2, 3 …
ws_content_name: Namen
ws_repeat: "{count}-mal, nummeriert"
ws_repeat_players: Eine pro Person
ws_repeat_puzzles: Eine pro Aufgabe
ws_earlier: Nach vorn
ws_later: Nach hinten
ws_remove: Spalte entfernen
ws_add_column: Spalte hinzufügen
ws_restart: Von vorn
ws_use_sheet: Blatt verwenden
