package io.github.doodleraster.sprite.fit;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The choices of {@link Scene#fitting}: a zoom, filter, mesh, noise scale and frame that suit the
 * art. The command line's options overrule them one by one.
 */
public final class Fitting {
  /** Small art is enlarged by a whole factor, up to this many pixels. */
  private static final int TARGET_PIXELS = 256;

  /** Art up to this size in texels is drawn texel by texel, whatever its colours. */
  private static final int TINY_SIDE = 32;

  /** Larger art is pixel art if it has hard alpha and at most this many colours. */
  private static final int PIXEL_ART_COLORS = 64;

  /**
   * A vertex moves by up to this many pixels, times the square root of the picture's size. That is
   * a visible 1.6 pixels at 128, and at 1024 a gentle 4.5 that leaves fine detail legible.
   */
  private static final double OFFSET_PER_ROOT_PIXEL = 0.14;

  /** A grid cell's side, as a multiple of the largest offset. Only below 4 could a cell fold. */
  private static final double CELL_PER_OFFSET = 10;

  private static final int MARGIN_PIXELS = 2;

  private enum MeshKind {
    GRID,
    TIGHT,
    GIVEN
  }

  private Sprite sprite;
  private MeshKind meshKind;
  private final boolean choosesScale;
  private final boolean spreadsColors;

  /** Null if the sprite has none. */
  private final Boil boil;

  /** Pixels a texel, or 0 to choose. */
  private double zoom;

  public Fitting(Sprite given) {
    sprite = given.withSpreadColors(false);
    sprite = sprite.withDrawings(sprite.drawings().stream().map(Texture::displayed).toList());
    if (sprite.mvp().isPresent() || sprite.doodle().space() == Doodle.Space.CLIP) {
      throw new IllegalArgumentException(
          "no camera can be fitted to a sprite that has its own mvp, or wobbles in clip space");
    }
    if (!sprite.texture().hasChosenFilter()
        && sprite.drawings().stream().allMatch(Fitting::isPixelArt)) {
      sprite = sprite.withFilter(Filter.NEAREST);
    }
    // A quad can only skew as a whole. It takes inner vertices to look redrawn.
    meshKind = sprite.hasChosenMesh() ? MeshKind.GIVEN : MeshKind.GRID;
    choosesScale = !sprite.doodle().hasChosenNoiseScale();
    spreadsColors = given.spreadColors().orElse(true);
    boil = sprite.boil().orElse(null);
    if (boil != null) {
      meshKind = MeshKind.GRID; // An outline would cut off what boils past it.
    }
  }

  public void useZoom(float pixelsPerTexel) {
    zoom = pixelsPerTexel;
  }

  public void useGrid() {
    meshKind = MeshKind.GRID;
  }

  public void useTightMesh() {
    meshKind = MeshKind.TIGHT;
  }

  public void useMesh(MeshShape shape) {
    meshKind = MeshKind.GIVEN;
    sprite = sprite.withMesh(shape);
  }

  public Scene scene(Consumer<String> warnings) {
    int side = Math.max(sprite.texture().width(), sprite.texture().height());
    double pixelsPerTexel = zoom > 0 ? zoom : defaultZoom(side);
    // Both offsets are in texels.
    double defaultOffset = OFFSET_PER_ROOT_PIXEL * Math.sqrt(side / pixelsPerTexel);
    double maxOffset =
        choosesScale
            ? defaultOffset
            : Math.abs(sprite.doodle().noiseScale())
                * reach(sprite.doodle())
                * sprite.pixelsPerUnit();
    // With a large scale the cells grow too. With a small one they stay as they would be.
    double cellTexels = CELL_PER_OFFSET * Math.max(maxOffset, defaultOffset);
    BoilFit boilFit = boil == null ? null : new BoilFit(boil, sprite.texture(), defaultOffset);
    Sprite shown = withMesh(cellTexels, boil == null ? 0 : boilFit.maxOffset());
    shown = boil == null ? shown : shown.withFragmentStage(boilFit.on(shown.texture()));
    shown = shown.withSpreadColors(spreadsColors);

    Doodle doodle = shown.doodle();
    float safeScale = new FoldLimit(shown.mesh()).safeScale(doodle);
    if (choosesScale && boil != null) {
      doodle = doodle.withNoiseScale(0);
    } else if (choosesScale) {
      float scale = (float) (maxOffset / reach(doodle) / shown.pixelsPerUnit());
      doodle = doodle.withNoiseScale(Math.min(scale, safeScale));
    }
    Scene scene = sceneAround(shown.withDoodle(doodle), pixelsPerTexel * shown.pixelsPerUnit());
    if (doodle.motion() != Doodle.Motion.SHIFT && Math.abs(doodle.noiseScale()) > safeScale) {
      warnings.accept("triangles of this mesh may fold at a scale above " + safeScale);
    }
    return scene;
  }

  /** The largest offset of a doodle's hash, as a share of the noise scale. */
  private static double reach(Doodle doodle) {
    return doodle.range() == Doodle.Range.CENTRED ? 0.5 : 1;
  }

  private double defaultZoom(int side) {
    int maxZoom = sprite.texture().filter() == Filter.NEAREST ? TARGET_PIXELS : 2;
    // The very largest images must shrink to leave room for the margin.
    return side > Limits.SIDE - TARGET_PIXELS
        ? 0.5
        : Math.max(1, Math.min(maxZoom, TARGET_PIXELS / side));
  }

  /** The sprite on its mesh. A border gives a boil this many texels to move into. */
  private Sprite withMesh(double cellTexels, double room) {
    if (meshKind == MeshKind.GIVEN) {
      return sprite;
    }
    Map<Texture, Texture> made = new HashMap<>(); // A drawing may come several times.
    List<Texture> drawings =
        sprite.drawings().stream()
            .map(
                drawing ->
                    made.computeIfAbsent(
                        drawing, d -> withBorder(d, Math.min(cellTexels, TARGET_PIXELS), room)))
            .toList();
    Texture texture = drawings.get(0);
    Sprite bordered = sprite.withTexture(texture).withDrawings(drawings);
    if (meshKind == MeshKind.TIGHT) {
      return withTightMesh(bordered, cellTexels);
    }
    // A mesh that stays still needs no inner vertices.
    if (boil != null && (choosesScale || sprite.doodle().noiseScale() == 0)) {
      return bordered.withMesh(MeshShape.FULL_RECT);
    }
    return bordered.withMesh(
        MeshShape.grid(
            (int) Math.max(1, texture.width() / cellTexels),
            (int) Math.max(1, texture.height() / cellTexels)));
  }

  /** The closest outline whose triangles are thick enough for the wobble, or else the roughest. */
  private static Sprite withTightMesh(Sprite sprite, double cellTexels) {
    int extrude = (int) Math.min(TARGET_PIXELS, 1 + cellTexels / 8);
    double centredScale = 2 * cellTexels / CELL_PER_OFFSET / sprite.pixelsPerUnit();
    for (float detail = 0.5f; ; detail -= 0.25f) {
      Sprite meshed =
          sprite.withMesh(MeshShape.tight(extrude, detail, (float) Math.max(2, cellTexels)));
      if (detail == 0 || new FoldLimit(meshed.mesh()).safeScale() >= centredScale) {
        return meshed;
      }
    }
  }

  /**
   * The texture in a transparent border, at least a cell across. Art that touches the image's edge
   * then ends in a filtered edge like any other. The border repeats the colours beside it.
   */
  private Texture withBorder(Texture texture, double cellTexels, double room) {
    int left = border(texture.width(), cellTexels, room);
    int top = border(texture.height(), cellTexels, room);
    int width = texture.width() + 2 * left;
    int height = texture.height() + 2 * top;
    int colorMask = sprite.textureAlpha() == TextureAlpha.PREMULTIPLIED ? 0 : 0xffffff;
    int[] texels = new int[width * height];
    for (int y = 0; y < height; y++) {
      int fromY = Math.max(0, Math.min(texture.height() - 1, y - top));
      for (int x = 0; x < width; x++) {
        int fromX = Math.max(0, Math.min(texture.width() - 1, x - left));
        boolean inside = fromX == x - left && fromY == y - top;
        texels[y * width + x] = texture.texel(fromX, fromY) & (inside ? -1 : colorMask);
      }
    }
    return texture.withTexels(width, height, texels).withWrap(Wrap.CLAMP);
  }

  private static int border(int side, double cellTexels, double room) {
    return Math.min(
        (Limits.SIDE - side) / 2, (int) Math.ceil(Math.max(1 + room, (cellTexels - side) / 2)));
  }

  /** A frame that holds the mesh in any pose, with texels on whole pixels when it is at rest. */
  private static Scene sceneAround(Sprite sprite, double pixelsPerUnit) {
    DoubleSummaryStatistics x = extent(sprite, 0);
    DoubleSummaryStatistics y = extent(sprite, 1);
    double maxOffset = Math.abs(sprite.doodle().noiseScale()) * pixelsPerUnit;
    maxOffset *= sprite.doodle().motion() == Doodle.Motion.SHIFT ? 1 : reach(sprite.doodle());
    maxOffset *= sprite.batched() ? 1 : Math.max(stretch(sprite, 0), stretch(sprite, 1));
    double margins = 2 * (Math.ceil(maxOffset) + MARGIN_PIXELS);
    int width = (int) (Math.rint((x.getMax() - x.getMin()) * pixelsPerUnit) + margins);
    int height = (int) (Math.rint((y.getMax() - y.getMin()) * pixelsPerUnit) + margins);
    return Scene.of(width, height, sprite)
        .withCamera(
            Camera.orthographic(
                (float) (height / pixelsPerUnit / 2),
                (float) ((x.getMin() + x.getMax()) / 2),
                (float) ((y.getMin() + y.getMax()) / 2)));
  }

  /** Where the mesh lies along an axis of the world. */
  private static DoubleSummaryStatistics extent(Sprite sprite, int axis) {
    float[] xyz = sprite.mesh().vertexCount() == 0 ? new float[3] : sprite.mesh().positions();
    Matrix model = sprite.model();
    double perX = model.get(axis, 0) * (sprite.doodle().flipX() ? -1 : 1);
    double perY = model.get(axis, 1) * (sprite.doodle().flipY() ? -1 : 1);
    return IntStream.range(0, xyz.length / 3)
        .mapToDouble(i -> perX * xyz[3 * i] + perY * xyz[3 * i + 1] + model.get(axis, 3))
        .summaryStatistics();
  }

  /** How far along an axis of the world an offset of up to 1 in x and in y can reach. */
  private static double stretch(Sprite sprite, int axis) {
    return Math.abs(sprite.model().get(axis, 0)) + Math.abs(sprite.model().get(axis, 1));
  }

  private static boolean isPixelArt(Texture texture) {
    if (Math.max(texture.width(), texture.height()) <= TINY_SIDE) {
      return true;
    }
    Set<Integer> colors = new HashSet<>();
    Set<Integer> alphas = new HashSet<>();
    for (int texel : texture.texels()) {
      if ((texel >>> 24) > 0 && colors.add(texel)) {
        alphas.add(texel >>> 24);
        // One more level of alpha allows for a shadow.
        if (alphas.size() > 2 || colors.size() > PIXEL_ART_COLORS) {
          return false;
        }
      }
    }
    return true;
  }
}
