package io.github.doodleraster.verify.fit;

import java.util.ArrayList;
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
  private final Map<Area, Patch> known = new HashMap<>();

  /** A square, and its misfit under the offsets that were last accepted. */
  static final class Patch {
    private final Tile tile;
    private long misfit;

    private Patch(Tile tile) {
      this.tile = tile;
      misfit = tile.misfit();
    }
  }

  Patches(Picture picture) {
    this.picture = picture;
  }

  /** Makes a pixel count for more from now on. */
  void addWeight(Area pixel) {
    picture.addWeight(pixel);
    picture.area.tiles(SIDE, pixel).forEach(known::remove);
  }

  /** The patches that cover a box, nearest to a pixel first. Ask before moving any vertex. */
  List<Patch> covering(Area box, Area pixel) {
    List<Patch> patches = new ArrayList<>();
    for (Area square : picture.area.tiles(SIDE, box)) {
      patches.add(known.computeIfAbsent(square, key -> new Patch(picture.tile(square))));
    }
    patches.sort(Comparator.comparingInt(patch -> patch.tile.area.distance(pixel)));
    return patches;
  }

  /**
   * Whether a move that changes only these patches lessens their misfit. If so it counts as made;
   * if not, the caller takes it back.
   */
  static boolean accept(List<Patch> patches) {
    long left = patches.stream().mapToLong(patch -> patch.misfit).sum();
    long[] misfits = new long[patches.size()];
    for (int i = 0; i < misfits.length; i++) {
      misfits[i] = patches.get(i).tile.misfit();
      left -= misfits[i];
      if (left <= 0) {
        return false;
      }
    }
    for (int i = 0; i < misfits.length; i++) {
      patches.get(i).misfit = misfits[i];
    }
    return true;
  }
}
