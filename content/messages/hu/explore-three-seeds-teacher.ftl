three-seeds-aim = A tanulók belátják, hogy a mag értékét a helye adja, és sorban haladva győződnek meg arról, hogy minden megoldás megvan.
three-seeds-needs = Páronként egy tojástartó három mélyedése 100, 10 és 1 felirattal, és { $seeds } mag.
three-seeds-start = Tegyen mindegyik mélyedésbe egy magot, és olvassák le együtt a számot. Tegyen át egy magot, és olvassák le újra. A párok ezután minden kirakott számot külön cédulára írnak, és mindig az összes magot felhasználják.
three-seeds-ask-ends = Melyik a legnagyobb szám? Melyik a legkisebb?
three-seeds-ask-order = Rakjátok sorba a cédulákat! Hol hiányozhat egy?
three-seeds-ask-more = Hány számot lehetne kirakni { $seeds } magból? ({ $count })
three-seeds-reason = A százasoknál 0, 1, 2 vagy 3 mag van. A megmaradt magokból akárhány kerülhet a tízesekhez, a többi az egyeseké. Ha a százasoknál eggyel több a mag, eggyel kevesebb a lehetőség: { $sum }.
