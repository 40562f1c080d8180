/**
 * Are the pixels right for a pose? Not exported.
 *
 * <p>A {@link Comparison} holds a capture against one {@link Reference} frame at one tolerance, and
 * <em>passes</em> if no pixel is wrong. The {@link Matcher} looks for the tightest one that does,
 * among thousands. It can afford that since nearly all of them fail on the first of a few {@link
 * Witnesses}, before a frame is drawn.
 */
package io.github.doodleraster.verify.check;
