import type { Picture, Point, Shape, Size } from './drawing.ts';
import { group } from './shapes.ts';

export type Box = Point & Size;

export const ORIGIN: Point = { x: 0, y: 0 };

export const moved = ({ x, y }: Point, shapes: readonly Shape[], scale = 1): Shape =>
  group(`translate(${x} ${y})${scale === 1 ? '' : ` scale(${scale})`}`, shapes);

/** Shapes drawn round the origin, turned clockwise and put at a point. */
export const turned = ({ x, y }: Point, degrees: number, shapes: readonly Shape[]): Shape =>
  group(`translate(${x} ${y}) rotate(${degrees})`, shapes);

export const scaleToFit = (size: Size, room: Size): number =>
  Math.min(room.width / size.width, room.height / size.height);

/** A picture as large as fits in a box, and in the middle of it. */
export function fitted(picture: Picture, box: Box): Shape {
  const scale = scaleToFit(picture, box);
  const x = box.x + (box.width - picture.width * scale) / 2;
  const y = box.y + (box.height - picture.height * scale) / 2;
  return moved({ x, y }, picture.shapes, scale);
}
