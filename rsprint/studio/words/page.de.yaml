gone: Das Studio ist beendet. Starte es im Terminal neu.
too_large: Die Datei ist größer als die Grenze von {limit} MB.
