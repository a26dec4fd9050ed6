print-go = Nyomtatás
print-pdf = PDF { $paper ->
       *[a4] A4
        [letter] Letter
    }
print-paper = Papírméret
print-paper-option = { $option ->
       *[a4] A4
        [letter] US Letter
    }
print-range = { $min }–{ $max }

print-board = Egylapos tábla
print-board-about = A mezők A4-es lapon 42, Letter méretűn 40 mm-esek. Csak kartonra kell ragasztani.
print-large-board = Kétlapos tábla
print-large-board-about = 60 mm-es mezők, a tábla két végén nyerőmezővel. Kupakokkal is kényelmes.
print-egg-box = Tábla tojástartóból
print-egg-box-about = Útmutató 6, 10, 12 és 30 darabos tartóhoz, korongokkal, nyilakkal és két hajtogatható nyerőmezővel.
print-no-printer = Nyomtató nélkül
print-no-printer-about = Bögrével, krétával vagy a földbe ásva. Miből lesz jó és biztonságos mag?
print-rule-card = Szabálykártya
print-rule-card-about = Az egész játék egy oldalon, képekkel.
print-score-track = Pontsáv
print-score-track-about = Egyenes sáv 0-tól 48-ig mindkét játékosnak, 25-nél zászlóval.
print-hundred-chart = Százas tábla
print-hundred-chart-about = Akkora négyzetek, hogy egy mag elférjen rajtuk, és három felfedező feladat.
print-move-sheet = Lépésnapló
print-move-sheet-about = A tanulók minden lépésüket leírják művelettel.
print-take-home = Hazavihető lap
print-take-home-about = Rövid játék a családnak, és kérdések, amelyekre az órán várjuk a választ.

print-house = A mezők mérete milliméterben
print-letters = A mezők betűjelével
print-seeds = A négy kezdő mag helyével
print-custom-board-go = A tábla nyomtatása
print-custom-board-preview = A tábla előnézete

print-skills = Készségek
print-level = Szint
print-level-option = { $option }
print-versions = Változatok
print-versions-option = { $option ->
       *[1] A
        [2] A, B
        [3] A, B, C
    }
print-layout = Elrendezés
print-layout-option = { $option ->
       *[full] Egész oldal
        [half] Kettő egy lapon
    }
print-questions = A feladatok száma
print-set = A feladatlap sorszáma
print-new-set = Új feladatok
print-worksheets-go = Nyomtatás megoldókulccsal
print-worksheets-preview = A feladatlap és a megoldókulcs előnézete
print-questions-range = { print-range }. Ha üresen hagyja, megtelik az oldal.
print-set-title = Kérdéssor nyomtatása
print-set-change = A kérdések módosítása
print-set-others = Táblák és más lapok
