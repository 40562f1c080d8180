package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.raster.Texture;
import java.util.OptionalInt;

/**
 * One frame of an atlas: where it lies in the sheet, and where in its drawing, each from the top
 * left. The packer may have trimmed it, padded it and turned it clockwise.
 */
final class AtlasFrame {
  private record Box(int x, int y, int width, int height) {
    static Box of(Node node) throws InputException {
      return new Box(texels(node, "x"), texels(node, "y"), texels(node, "w"), texels(node, "h"));
    }
  }

  private final Node node;
  private final boolean rotated;

  /** Its width and height are those before it was turned. */
  private final Box packed;

  private final Box placed;
  final int width;
  final int height;

  AtlasFrame(Node node) throws InputException {
    this.node = node;
    rotated = node.flag("rotated", false);
    packed = Box.of(node.get("frame"));
    placed =
        node.has("spriteSourceSize")
            ? Box.of(node.get("spriteSourceSize"))
            : new Box(0, 0, packed.width, packed.height);
    Node size = node.get(node.has("sourceSize") ? "sourceSize" : "frame");
    width = size.get("w").integer(1, Limits.SIDE);
    height = size.get("h").integer(1, Limits.SIDE);
  }

  private static int texels(Node box, String key) throws InputException {
    return box.get(key).integer(0, Limits.SIDE);
  }

  /** How long it shows, if the atlas says. */
  OptionalInt milliseconds() throws InputException {
    return node.has("duration")
        ? OptionalInt.of(node.get("duration").integer(1, Integer.MAX_VALUE))
        : OptionalInt.empty();
  }

  /** The drawing as it was before it was packed. */
  Texture cutFrom(Texture sheet) throws InputException {
    int right = packed.x + (rotated ? packed.height : packed.width);
    int bottom = packed.y + (rotated ? packed.width : packed.height);
    if (right > sheet.width() || bottom > sheet.height()) {
      throw node.get("frame")
          .refusal("reaches past the " + sheet.width() + " x " + sheet.height() + " image");
    }
    if (placed.x + Math.min(placed.width, packed.width) > width
        || placed.y + Math.min(placed.height, packed.height) > height) {
      throw node.refusal("reaches past its sourceSize of " + width + " x " + height);
    }
    return unpack(sheet);
  }

  private Texture unpack(Texture sheet) {
    // Aseprite counts its inner padding as part of the frame.
    int padX = Math.max(0, packed.width - placed.width) / 2;
    int padY = Math.max(0, packed.height - placed.height) / 2;
    int[] argb = new int[width * height];
    for (int y = 0; y < Math.min(placed.height, packed.height); y++) {
      for (int x = 0; x < Math.min(placed.width, packed.width); x++) {
        argb[(placed.y + y) * width + placed.x + x] =
            rotated
                ? sheet.texel(packed.x + packed.height - 1 - padY - y, packed.y + padX + x)
                : sheet.texel(packed.x + padX + x, packed.y + padY + y);
      }
    }
    Texture stored = Texture.of(width, height, argb);
    return stored.withDisplayed(
        () -> sheet.displayed() == sheet ? stored : unpack(sheet.displayed()));
  }
}
