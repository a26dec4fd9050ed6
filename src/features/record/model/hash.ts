/** A place on a page, as it stands in the address. Parts that are undefined are left out. */
export function hashOf(place: object): string {
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
