import {
  geoDistance,
  geoGraticule,
  geoOrthographic,
  geoPath,
  type GeoPermissibleObjects,
} from 'd3-geo';
import { feature, merge } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, MultiPolygon, Polygon, Topology } from 'topojson-specification';
import world from 'world-atlas/countries-110m.json' with { type: 'json' };
import type { Point } from '../../../board/model/drawing/drawing.ts';

type Degrees = [longitude: number, latitude: number];
type Named = { name: string };
type Country = Polygon<Named> | MultiPolygon<Named>;
type Atlas = Topology<Record<'land' | 'countries', GeometryCollection<Named>>>;

export const MAP_SIZE = 680;
export const GLOBE = { x: 330, y: 340, radius: 320 };

/** From here both the Caribbean and East Africa can be seen. */
const FACING: Degrees = [-10, 10];
/** In square degrees. A smaller bend in a coast is left out. */
const SMALLEST_BEND = 0.8;

const atlas = simplify(presimplify(world as unknown as Atlas), SMALLEST_BEND);

const projection = geoOrthographic()
  .rotate([-FACING[0], -FACING[1]])
  .translate([GLOBE.x, GLOBE.y])
  .scale(GLOBE.radius);

const outline = (shape: GeoPermissibleObjects): string =>
  geoPath(projection).digits(0)(shape) ?? '';

function countryNamed(name: string): Country {
  const countries = atlas.objects.countries.geometries as Country[];
  const country = countries.find(({ properties }) => properties?.name === name);
  if (!country) throw new Error(`Natural Earth has no country named "${name}"`);
  return country;
}

export const landOutline = (): string => outline(feature(atlas, atlas.objects.land));

export const gridOutline = (): string => outline(geoGraticule().step([30, 30]).precision(10)());

/** One outline round some countries, without the borders between them. */
export const regionOutline = (countries: readonly string[]): string =>
  outline(merge(atlas, countries.map(countryNamed)));

export function pointOf(place: Degrees): Point {
  const point = projection(place);
  if (!point || geoDistance(place, FACING) > Math.PI / 2) {
    throw new Error(`${place.join(', ')} is on the far side of the globe`);
  }
  return { x: Math.round(point[0]), y: Math.round(point[1]) };
}
