/** Every way to pair off `field`, those in which the earlier members have earlier partners first. */
export function perfectMatchings([first, ...rest], canMeet) {
  if (first === undefined) return [[]];
  return rest
    .filter((other) => canMeet(first, other))
    .flatMap((other) =>
      perfectMatchings(
        rest.filter((it) => it !== other),
        canMeet,
      ).map((pairs) => [[first, other], ...pairs]),
    );
}
