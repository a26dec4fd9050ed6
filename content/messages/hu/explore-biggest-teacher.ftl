biggest-aim = A tanulók próbálgatással megkeresik a legnagyobb értéket, majd megindokolják, miért nincs nagyobb.
biggest-needs = Páronként egy 12 darabos tojástartó és { $seeds } mag.
biggest-start = Tegyen { $seeds } magot a saját jobb szélső mélyedésébe, egyet pedig a túloldal bal szélére. Vessen, és nyerjen el 2 magot. Ezután a pár egyik tagja tetszése szerint feltölti a túloldalt, a másik ugyanezt lépi, és összeadja a nyereményt. Az osztály rekordját írja az iskolai táblára.
biggest-ask-record = Legfeljebb hány magot adhat egy mélyedés?
biggest-ask-slam = Tegyetek a túloldalon mindenhová 2 magot! Mit nyertek? (Semmit: ez tarolás.)
biggest-ask-rule = Mennyi lenne a rekord, ha tarolni is szabadna? ({ $hoped })
biggest-reason = Egy elnyert mélyedésben legfeljebb 3 mag van. Mind a hat tarolás lenne, amiért nem jár mag. A felső határ tehát { $houses } · 3 = { $most }. El is érhető: a túloldal jobb széle maradjon üres, a többi mélyedésbe 2–2 mag kerüljön.
