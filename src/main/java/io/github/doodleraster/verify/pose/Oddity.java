package io.github.doodleraster.verify.pose;

/** What can be odd about a pose's offsets. Each is one test of its {@link Plausibility}. */
public enum Oddity {
  TOO_SMALL,
  TOO_LARGE,
  ABOVE_CENTRE,
  BELOW_CENTRE,
  /** Each is like that of its neighbour along the mesh's x. */
  LIKE_ROW,
  LIKE_COLUMN,
  LIKE_DIAGONAL,
  /** Each lies in the plane of a neighbouring triangle's. */
  SMOOTH,
  /** Each is above that of a listed pose, as when a shift or a wrong uv has moved that pose. */
  ABOVE_LISTED,
  BELOW_LISTED
}
