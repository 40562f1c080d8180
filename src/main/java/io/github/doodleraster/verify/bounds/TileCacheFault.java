package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.function.IntBinaryOperator;

/**
 * Mesa's softpipe keeps tiles of 32 x 32 texels in 16 slots, and fetches all four texels of a
 * bilinear sample before it reads any. Across the seam of a repeating texture two of them may want
 * one slot, and the first is then read from the second's tile. On most sizes that never happens.
 */
final class TileCacheFault {
  private static final int TILE = 32;
  private static final int SLOTS = 16;

  /** How many slots apart two tiles are that lie one above the other. */
  private static final int ROW_STEP = 9;

  private TileCacheFault() {}

  /** Whether the tiles on the two sides of a seam can share a slot. */
  static boolean mayOccur(TexelSource texture) {
    int backAcross = texture.wrapU() == Wrap.REPEAT ? -(texture.width() - 1) / TILE : 0;
    int backUp = texture.wrapV() == Wrap.REPEAT ? -(texture.height() - 1) / TILE : 0;
    if (texture.filter() == Filter.NEAREST || backAcross == 0 && backUp == 0) {
      return false;
    }
    for (int across : new int[] {backAcross, -backAcross, -1, 0, 1}) {
      for (int up : new int[] {backUp, -1, 0, 1}) {
        if ((across != 0 || up != 0) && (across + ROW_STEP * up) % SLOTS == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** What softpipe reads for texel 0 to 3 of the sample between two columns and two rows. */
  static int texel(
      TexelSource texture, IntBinaryOperator texels, int[] columns, int[] rows, int which) {
    int x = columns[which % 2];
    int y = rows[which / 2];
    for (int later = 3; later > which; later--) {
      int across = columns[later % 2] / TILE - x / TILE;
      int up = rows[later / 2] / TILE - y / TILE;
      int strayX = x + across * TILE;
      int strayY = y + up * TILE;
      // A tile at the texture's edge fills only part of its slot, and leaves the rest as it was.
      if ((across + ROW_STEP * up) % SLOTS == 0
          && strayX < texture.width()
          && strayY < texture.height()) {
        return texels.applyAsInt(strayX, strayY);
      }
    }
    return texels.applyAsInt(x, y);
  }
}
