package io.github.doodleraster.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual, in Markdown. */
record Page(Path path, String text) {
  private static final Pattern FENCE = Pattern.compile("(?ms)^```(\\S*) ?(\\S*)\\n(.*?)^```$");

  /**
   * A fenced block.
   *
   * @param kind the first word after the fence
   * @param file the second, which names the file that the block is or quotes; or empty
   */
  record Block(String kind, String file, String text) {
    /** Whether it quotes a file of the repository. */
    boolean isExcerpt() {
      return !file.isEmpty() && Files.exists(Path.of(file));
    }
  }

  static Page read(Path path) {
    try {
      return new Page(path, Files.readString(path).replace("\r\n", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The pages in a folder, and in the folders directly under it. */
  static List<Page> under(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(folder), 2)) {
      return files
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .map(Page::read)
          .toList();
    }
  }

  List<Block> blocks() {
    return FENCE
        .matcher(text)
        .results()
        .map(found -> new Block(found.group(1), found.group(2), found.group(3)))
        .toList();
  }

  /** The text of the blocks of one kind that name no file. */
  List<String> unnamed(String kind) {
    return blocks().stream()
        .filter(block -> block.kind().equals(kind) && block.file().isEmpty())
        .map(Block::text)
        .toList();
  }

  /** All that is outside the blocks. */
  String prose() {
    return FENCE.matcher(text).replaceAll("");
  }

  /** The first group of each match in the prose. */
  List<String> find(String regex) {
    return Pattern.compile(regex).matcher(prose()).results().map(found -> found.group(1)).toList();
  }

  /** Its headings, as GitHub turns them into anchors. */
  List<String> anchors() {
    return find("(?m)^#+ (.*)").stream()
        .map(title -> title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d -]", ""))
        .map(title -> title.replace(' ', '-'))
        .toList();
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
