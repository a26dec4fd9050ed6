link-label = Link
link-send = Link küldése
link-copy = Link másolása
link-copied = Link kimásolva
link-device = Az oldalnak ez a példánya ezen az eszközön van, a link máshol nem nyílik meg.
link-network = Az oldalnak ez a példánya helyi hálózaton van, a link csak ott nyílik meg.
