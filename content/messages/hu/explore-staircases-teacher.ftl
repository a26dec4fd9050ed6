staircases-aim = A tanulók megismerik a háromszögszámokat, és számlálás nélkül adják össze az egymást követő számokat.
staircases-needs = Páronként egy tojástartó egyik sora és { $seeds } mag, a fele más színű.
staircases-start = Tegyen az első mélyedésbe 1 magot, a következőbe kettőt, aztán hármat, és számlálják meg együtt. A párok minden új mélyedés után leírják az összeget. Ezután a magokat oszlopokba rakják egymás mellé, mint egy lépcsőt.
staircases-ask-next = Hogyan nő az összeg? Mennyi lenne még egy fokkal? ({ $seeds })
staircases-ask-twin = Rakjátok ki ugyanezt a másik színnel! Lesz a kettőből téglalap?
staircases-ask-big = Hány mag kell { $steps } fokhoz? Ne rakjátok ki! ({ $seeds })
staircases-reason = A megfordított második lépcső ott fogy egy maggal, ahol az első nő, így minden oszlop egyforma. { $steps } foknál ez { $steps } oszlop, mindben { $tall } mag, összesen { $both }. Egy lépcső ennek a fele: { $seeds }.
