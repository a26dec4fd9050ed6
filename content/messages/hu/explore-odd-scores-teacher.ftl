odd-scores-aim = Az első bizonyítás: a példákból megsejtjük a szabályt, a párok pedig megmutatják, miért igaz mindig.
odd-scores-needs = Páronként { $seeds } mag, és nyerőmezőnek két tojástartó fedele.
odd-scores-start = Az egyik tanuló elvesz valamennyi magot, a többi a társáé, mint a játék végén. A két pontszámot a „párosak”, a „páratlanok” vagy a „vegyesek” oszlopba írják, majd újrakezdik.
odd-scores-ask-empty = Melyik oszlop üres? Segítene még több próba? Rakjátok párokba a magokat!
odd-scores-ask-lost = És ha egy mag elvész? ({ $seeds } maggal mindig vegyes az eredmény.)
odd-scores-reason = { $seeds } mag { $pairs } pár. A páros pontszám egész párokat visz el, és egész párokat hagy. A páratlan szétszed egy párt, így a másik oldalon is marad egy magányos mag. Ehhez minden magnak számítania kell, ezért a 10 pontig tartó játékra nem igaz.
