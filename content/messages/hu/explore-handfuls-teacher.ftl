handfuls-aim = A tanulók tizenegyesével növő sorozatot találnak, jósolnak vele, és a körökkel meg a maradékkal indokolják.
handfuls-needs = Páronként egy üres, 12 darabos tojástartó, { $all } mag és egy papírcsillag.
handfuls-start = Vessen el { $first } magot a saját jobb szélső mélyedéséből, és jelölje meg a csillaggal, hová érkezett az utolsó. A párok más marékokat keresnek, amelyek ott érnek véget. Mindig üres tartóval, ugyanonnan indulnak, és a kiinduló mélyedést minden körben átugorják.
handfuls-ask-step = Rakjátok sorba a számokat! Hányasával nőnek? Miért nem tizenkettesével?
handfuls-ask-other = Tegyétek a csillagot oda, ahol véget ér { $first } mag! Fel tudjátok sorolni a többi marékot vetés nélkül?
handfuls-ask-never = Hol nem érhet véget egy marék sem? (A kiinduló mélyedésben.)
handfuls-reason = A kör kihagyja a kiinduló mélyedést, így 11 mag kell hozzá, és egyszer érinti a megjelöltet. A jó marék { $first } mag és valahány teljes kör. A következő { $next } lenne, de a játékban csak { $all } mag van.
