practice-choose = Vagy válassz te!
practice-today-about = Öt perc ismétlés. Szerezz csillagot, és öntözd a növényeidet!
practice-level = { $level }. szint
practice-mastered = Már tudod
practice-unknown = Ez a link olyan gyakorlásra mutat, amely itt nincs. Válassz az alábbiak közül!
practice-again = Még egy forduló
practice-finished = Kész a forduló!
practice-tally = { $alone ->
    [0] Kitartóan végigcsináltál { $of } feladatot.
   *[other] { $of } feladatból { $alone } ment önállóan.
}
practice-new-star = Új csillag: { $skill }
practice-new-level = { $skill }: jöhet { $level ->
    [1] az
   *[other] a
} { $level }. szint!
practice-stars = { $unit }: { $stars } / { $of } csillag
practice-no-stars = { $unit }: gyakorolj, és jönnek a csillagok!
practice-puzzle = Most jön egy fejtörő
