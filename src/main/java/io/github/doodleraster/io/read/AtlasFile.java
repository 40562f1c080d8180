package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.codec.Sheet;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Texture;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The JSON that TexturePacker and Aseprite write beside a sheet, read as a sprite's drawings. */
public final class AtlasFile {
  /** Unequal durations are counted in steps no shorter than this, unless a frame itself is. */
  private static final int LEAST_STEP_MILLISECONDS = 40;

  /** No format shows a pose for less. */
  private static final int BRIEFEST_MILLISECONDS = 10;

  private enum Direction {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE
  }

  private final Node root;
  private final List<AtlasFrame> frames = new ArrayList<>();

  /** What each name shows: a tag's frames, an animation's, or one alone. */
  private final Map<String, List<AtlasFrame>> named = new LinkedHashMap<>();

  private final Map<AtlasFrame, Texture> drawings = new HashMap<>();

  AtlasFile(Node root) throws InputException {
    this.root = root;
    if (!root.has("frames") && root.has("textures")) {
      throw root.refusal(
          "a multi-atlas is not supported; export \"JSON (Hash)\" or \"JSON (Array)\"");
    }
    Map<String, List<AtlasFrame>> alone = readFrames(root.get("frames"));
    if (root.has("meta") && root.get("meta").has("frameTags")) {
      for (Node tag : root.get("meta").get("frameTags").items()) {
        named.putIfAbsent(tag.get("name").string(), tagged(tag));
      }
    }
    if (root.has("animations")) {
      for (Map.Entry<String, Node> animation : root.get("animations").members().entrySet()) {
        List<AtlasFrame> listed = new ArrayList<>();
        for (Node name : animation.getValue().items()) {
          listed.addAll(find(name.string(), alone, name));
        }
        named.putIfAbsent(animation.getKey(), listed);
      }
    }
    alone.forEach(named::putIfAbsent);
  }

  /** Whether a JSON file is an atlas, and not a scene. */
  static boolean isAtlas(Node root) throws InputException {
    return !root.has("sprites")
        && !root.has("width")
        && (root.has("frames") || root.has("textures"));
  }

  /** Whether a file is an atlas that this program wrote for a sheet. */
  public static boolean wasWrittenFor(Path sheet, Path file) {
    try {
      Node meta = JsonParser.parse(file).get("meta");
      return meta.get("app").string().equals("doodle-raster")
          && meta.get("image").string().equals(sheet.getFileName().toString());
    } catch (IOException somethingElse) {
      return false;
    }
  }

  private Map<String, List<AtlasFrame>> readFrames(Node all) throws InputException {
    Map<String, List<AtlasFrame>> alone = new LinkedHashMap<>();
    if (all.is(Kind.OBJECT)) {
      for (Map.Entry<String, Node> frame : all.members().entrySet()) {
        alone.put(frame.getKey(), add(frame.getValue()));
      }
    } else {
      for (Node frame : all.items()) {
        String name = frame.has("filename") ? frame.get("filename").string() : "" + frames.size();
        alone.putIfAbsent(name, add(frame));
      }
    }
    return alone;
  }

  private List<AtlasFrame> add(Node node) throws InputException {
    AtlasFrame frame = new AtlasFrame(node);
    frames.add(frame);
    return List.of(frame);
  }

  private List<AtlasFrame> tagged(Node tag) throws InputException {
    int from = tag.get("from").integer(0, frames.size() - 1);
    int to = tag.get("to").integer(from, frames.size() - 1);
    List<AtlasFrame> shown = new ArrayList<>(frames.subList(from, to + 1));
    Direction direction = tag.choice("direction", Direction.FORWARD);
    if (direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE) {
      Collections.reverse(shown);
    }
    if (direction == Direction.PINGPONG || direction == Direction.PINGPONG_REVERSE) {
      for (int back = to - from - 1; back > 0; back--) {
        shown.add(shown.get(back));
      }
    }
    return shown;
  }

  List<String> names() {
    return List.copyOf(named.keySet());
  }

  /** The sheet. Aseprite may give its path on the artist's machine, or none. */
  Path image() throws InputException {
    if (!root.has("meta") || !root.get("meta").has("image")) {
      return root.file().resolveSibling(Sheet.stem(root.file()) + ".png");
    }
    Path written = InputFile.namedBy(root.get("meta").get("image"));
    return Files.exists(written) || written.getFileName() == null
        ? written
        : root.file().resolveSibling(written.getFileName());
  }

  /** The drawings of this name or, if it is null, of every frame. */
  ImportSettings select(Texture sheet, String name) throws InputException {
    List<AtlasFrame> shown = name == null ? frames : find(name, named, root);
    if (shown.isEmpty()) {
      throw root.refusal("there are no frames to show");
    }
    OptionalInt step = step(shown);
    List<Texture> inTurn = new ArrayList<>();
    for (AtlasFrame frame : shown) {
      if (frame.width != shown.get(0).width || frame.height != shown.get(0).height) {
        throw root.refusal(
            "the frames differ in size, so they are not drawings of one sprite; name one of "
                + Messages.list(named.keySet()));
      }
      if (!drawings.containsKey(frame)) {
        drawings.put(frame, frame.cutFrom(sheet));
      }
      int steps =
          step.isEmpty()
              ? 1
              : Math.round((float) frame.milliseconds().orElseThrow() / step.getAsInt());
      inTurn.addAll(Collections.nCopies(Math.max(1, steps), drawings.get(frame)));
    }
    ImportSettings settings = new ImportSettings(inTurn.get(0));
    settings.moreImages.addAll(inTurn.subList(1, inTurn.size()));
    step.ifPresent(milliseconds -> settings.hold = milliseconds / 1000f);
    return settings;
  }

  /** How long a pose lasts, so that each frame is a whole number of poses, or nearly. */
  private static OptionalInt step(List<AtlasFrame> shown) throws InputException {
    BigInteger divisor = BigInteger.ZERO;
    int least = LEAST_STEP_MILLISECONDS;
    for (AtlasFrame frame : shown) {
      if (shown.size() == 1 || frame.milliseconds().isEmpty()) {
        return OptionalInt.empty();
      }
      divisor = divisor.gcd(BigInteger.valueOf(frame.milliseconds().getAsInt()));
      least = Math.min(least, frame.milliseconds().getAsInt());
    }
    return OptionalInt.of(Math.max(divisor.intValue(), Math.max(least, BRIEFEST_MILLISECONDS)));
  }

  private static List<AtlasFrame> find(String name, Map<String, List<AtlasFrame>> among, Node place)
      throws InputException {
    if (!among.containsKey(name)) {
      throw place.refusal(
          "there is no " + Messages.quote(name) + " among " + Messages.list(among.keySet()));
    }
    return among.get(name);
  }
}
