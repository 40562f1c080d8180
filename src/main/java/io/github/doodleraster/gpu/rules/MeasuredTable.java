package io.github.doodleraster.gpu.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Reads the tables of integers that were measured on a device and ship in the jar. */
public final class MeasuredTable {
  private MeasuredTable() {}

  /** Every number after the heading line, a row at a time. */
  public static int[] read(Class<?> beside, String resource) {
    try (InputStream in = beside.getResourceAsStream(resource)) {
      String text = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      StringTokenizer numbers = new StringTokenizer(text.substring(text.indexOf('\n')));
      int[] table = new int[numbers.countTokens()];
      for (int i = 0; i < table.length; i++) {
        table[i] = Integer.parseInt(numbers.nextToken());
      }
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + resource + " from the jar", e);
    }
  }
}
