package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.pose.Area;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The picture in small squares that each remember their misfit, so that a bad move is known to be
 * bad after drawing one or two of them.
 */
final class Patches {
  /** In pixels. On smaller squares, setting triangles up costs more than drawing them. */
  private static final int SIDE = 16;

  private final Picture picture;
  private final Map<Area, Region> regions = new HashMap<>();

  /** Under the offsets that were last accepted. */
  private final Map<Region, Long> misfits = new HashMap<>();

  Patches(Picture picture) {
    this.picture = picture;
  }

  /** Makes a pixel count for more from now on. */
  void addWeight(Area pixel) {
    picture.addWeight(pixel);
    picture.area.tiles(SIDE, pixel).forEach(square -> misfits.remove(regions.get(square)));
  }

  /** The patches that cover a box, nearest to a pixel first. Ask before moving any vertex. */
  List<Region> covering(Area box, Area pixel) {
    List<Area> squares = picture.area.tiles(SIDE, box);
    squares.sort(Comparator.comparingInt(square -> square.union(pixel).size()));
    List<Region> patches =
        squares.stream().map(it -> regions.computeIfAbsent(it, picture::region)).toList();
    patches.forEach(patch -> misfits.computeIfAbsent(patch, Region::misfit));
    return patches;
  }

  /**
   * Whether a move that changes only these patches lessens their misfit. If so it counts as made;
   * if not, the caller takes it back.
   */
  boolean accept(List<Region> patches) {
    long left = patches.stream().mapToLong(misfits::get).sum();
    Map<Region, Long> after = new HashMap<>();
    for (Region patch : patches) {
      left -= after.computeIfAbsent(patch, Region::misfit);
      if (left <= 0) {
        return false;
      }
    }
    misfits.putAll(after);
    return true;
  }
}
