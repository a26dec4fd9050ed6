far-row-cue = Koppints egy túloldali mezőre!
far-row-only = Csak a túloldal változhat. Ott koppints egy mezőre!
far-row-slam = Az egész sor tarolás lenne. A tarolásért nem jár mag.
far-row-gathered = Eddig { $hand } mag a tiéd.
