package org.tickwood.optimize;

import java.util.List;
import org.tickwood.source.Finding;

/**
 * What the optimizer made of a file.
 *
 * @param text the whole file; the same as before if nothing could be saved
 * @param savings what was done, each at its place in the file as it was read
 * @param left conditions that are or may be invariant, and are still asked in every tick
 * @param obstacles why the file could not be understood, and was left as it is
 */
public record Optimization(
    String text,
    List<Finding.Remark> savings,
    List<Finding.Remark> left,
    List<Finding> obstacles) {}
