package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tickwood.testkit.scenario.ScenarioFiles;
import org.tickwood.workspace.Settings;
import org.tickwood.xml.format.FileSurvey;

/** Guards users' files from an option whose value was left out, and which took the next word. */
public final class OutputFile {
  private OutputFile() {}

  /** Makes the file's folder, and refuses to overwrite a tree or a scenario. */
  public static void prepare(String option, Path file) throws IOException {
    if (Files.isRegularFile(file)
        && (FileSurvey.isForBehaviorTrees(file) || ScenarioFiles.isScenario(file))) {
      throw new WrongCall(option + " would overwrite " + file + ", which is a tree or a scenario");
    }
    if (file.endsWith(Settings.FILE_NAME)) {
      throw new WrongCall(option + " would write " + file + ", which is for settings");
    }
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }
}
