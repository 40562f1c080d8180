package io.github.doodleraster.io.codec;

import io.github.doodleraster.check.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lays images out in a grid, row by row from the top left, and describes them in the "JSON Hash"
 * atlas of TexturePacker, with the durations and the tag that Aseprite adds to it.
 */
public final class Sheet {
  private static final String CELL =
      "  %1$s: {\"frame\": {\"x\": %2$s, \"y\": %3$s, \"w\": %4$s, \"h\": %5$s},"
          + " \"rotated\": false, \"trimmed\": false,"
          + " \"spriteSourceSize\": {\"x\": 0, \"y\": 0, \"w\": %4$s, \"h\": %5$s},"
          + " \"sourceSize\": {\"w\": %4$s, \"h\": %5$s}, \"duration\": %6$s}";
  private static final String ATLAS =
      """
      {"frames": {
      %1$s
      },
      "animations": {%2$s: %3$s},
      "meta": {"app": "doodle-raster", "image": %4$s, "format": "RGBA8888",
        "size": {"w": %5$s, "h": %6$s}, "scale": "1",
        "frameTags": [{"name": %2$s, "from": 0, "to": %7$s, "direction": "forward"}]}}
      """;

  private final Path image;
  private final String name;
  private final int cellWidth;
  private final int cellHeight;
  private final int columns;
  private final int width;
  private final int height;
  private final int[] pixels;
  private final List<String> cells = new ArrayList<>();

  /** The cell that each frame shows, for engines that play at a fixed rate. */
  private final List<String> frames = new ArrayList<>();

  /** An empty sheet with room for this many cells. Its animation is named after its file. */
  public Sheet(Path image, int cellWidth, int cellHeight, int count, int maxColumns) {
    this.image = image;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
    name = stem(image);
    columns = Math.min(maxColumns, count);
    width = columns * cellWidth;
    height = (int) Math.min(Integer.MAX_VALUE, (count + columns - 1L) / columns * cellHeight);
    Limits.requireSize("a sheet of " + count + " poses in " + columns + " columns", width, height);
    pixels = new int[width * height];
  }

  /** A file's name without its extension. */
  public static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
  }

  /** Fills the next cell with {@code 0xAARRGGBB} pixels that stay for so many frames. */
  public void add(int[] argb, int frameCount, long milliseconds) {
    int x = cells.size() % columns * cellWidth;
    int y = cells.size() / columns * cellHeight;
    for (int row = 0; row < cellHeight; row++) {
      System.arraycopy(argb, row * cellWidth, pixels, (y + row) * width + x, cellWidth);
    }
    // Phaser looks an Aseprite animation's frames up by their numbers.
    String key = Json.quote(Integer.toString(cells.size()));
    cells.add(CELL.formatted(key, x, y, cellWidth, cellHeight, milliseconds));
    frames.addAll(Collections.nCopies(frameCount, key));
  }

  /** Writes the image, and the atlas, which names it by a relative path. */
  public void write(Path atlas) throws IOException {
    Path folder = atlas.toAbsolutePath().normalize().getParent();
    Path relative = folder.relativize(image.toAbsolutePath().normalize());
    String path = relative.toString().replace(image.getFileSystem().getSeparator(), "/");
    AtomicFile.write(image, out -> Png.write(width, height, pixels, out));
    AtomicFile.write(
        atlas,
        ATLAS.formatted(
            String.join(",\n", cells),
            Json.quote(name),
            frames,
            Json.quote(path),
            width,
            height,
            cells.size() - 1));
  }
}
