// Fills libraries through the API. `person` is anything with `api(method, path, body)`.

export const FACE = '/pictures/0123abcd.webp';

export function token(name, image = FACE) {
  const look = { kind: 'token', name, w: 50, h: 60, faces: [{ image }] };
  return { name, kind: 'token', w: 50, h: 60, image, placement: { look } };
}

export async function newFolder(person, name, parent) {
  return (await person.api('POST', '/api/drawers', { name, parent })).drawer.id;
}

export async function keep(person, item) {
  return (await person.api('POST', '/api/items', item)).item.id;
}

/** Every folder and item of a listing as a path, in order. */
export function pathsOf({ drawers, items }) {
  const pathTo = (id) => {
    const drawer = drawers.find((other) => other.id === id);
    return drawer ? `${pathTo(drawer.parent)}${drawer.name}/` : '';
  };
  const paths = [{ items }, ...drawers].flatMap((drawer) =>
    ['', ...drawer.items.map(({ name }) => name)].map((name) => pathTo(drawer.id) + name),
  );
  return paths.filter(Boolean).sort();
}
