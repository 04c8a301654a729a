package hanoi.check.text;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What models write around their reasoning and their answer. In angle brackets, case does not
 * matter.
 */
public enum ModelMarker {
  THOUGHT_START,
  THOUGHT_END,
  ANSWER_START,
  ANSWER_END;

  /** A marker in a text, from one index to before another. */
  public record Found(ModelMarker marker, int start, int end) {}

  /** The start and the end of a thought, as each family of models writes them. */
  private static final ImmutableMap<String, String> THOUGHTS =
      ImmutableMap.<String, String>builder()
          .put("<think>", "</think>") // DeepSeek, Qwen, GLM
          .put("<thinking>", "</thinking>") // Claude, when a prompt asks for it
          .put("<thought>", "</thought>") // EXAONE Deep
          .put("<|START_THINKING|>", "<|END_THINKING|>") // Cohere
          .put("<|inner_prefix|>", "<|inner_suffix|>") // Apertus
          .put("<|open|>think<|sep|>", "<|close|>think<|sep|>") // Kimi K3
          .put("[THINK]", "[/THINK]") // Mistral
          .put("<seed:think>", "</seed:think>") // Seed-OSS
          .put("<mm:think>", "</mm:think>") // MiniMax
          .put("◁think▷", "◁/think▷") // earlier Kimi models
          .put("<|channel>thought", "<channel|>") // Gemma
          .put("<|channel|>analysis", "<|channel|>final") // gpt-oss
          .put("<|channel|>commentary", "<|channel|>final")
          .put("assistantanalysis", "assistantfinal") // the same, without its special tokens
          .put("assistantcommentary", "assistantfinal")
          .buildOrThrow();

  /**
   * If a server drops the special tokens of gpt-oss, the reasoning starts as in "analysisWe need
   * to".
   */
  private static final Pattern BARE_CHANNEL = Pattern.compile("\\s*+analysis(?=[A-Z0-9])");

  /**
   * A sentence about the tags: "between {@code <answer>} and {@code </answer>}", or "in the {@code
   * <answer>} tags".
   */
  private static final Pattern TALK_OF_TAGS =
      Pattern.compile(
          "(?i)(?<=[a-z,] `?)<answer>[` ]{0,3}(?:(?:and|\\.{3}|…|/|,)[` ]{0,3}</answer>"
              + "|</answer>(?=`? [a-z])|(?:</answer>[` ]{0,3})?(?:tags?|blocks?)\\b)"
              + "|(?<=\\b(?:in|inside|within|between|using) `?)<answer> ?</answer>");

  /**
   * Every marker contains one of these strings. Searching for these four is quicker than searching
   * for each marker.
   */
  private static final List<String> ANCHORS = List.of("<", "THINK]", "◁", "assistant");

  private static final Map<String, ModelMarker> BY_TEXT =
      new HashMap<>(Map.of("<answer>", ANSWER_START, "</answer>", ANSWER_END));

  static {
    THOUGHTS.keySet().forEach(start -> BY_TEXT.put(start, THOUGHT_START));
    THOUGHTS.values().forEach(end -> BY_TEXT.put(end, THOUGHT_END));
  }

  private static final ImmutableListMultimap<String, String> BY_ANCHOR =
      Multimaps.index(
          BY_TEXT.keySet(),
          text -> ANCHORS.stream().filter(text::contains).findFirst().orElseThrow());

  /** The markers of a text in order, without the answer tags that it only talks about. */
  public static List<Found> in(String text) {
    List<Found> found = new ArrayList<>();
    Matcher channel = BARE_CHANNEL.matcher(text);
    if (channel.lookingAt()) {
      found.add(new Found(THOUGHT_START, 0, channel.end()));
    }
    for (String anchor : ANCHORS) {
      for (int at = text.indexOf(anchor); at >= 0; at = text.indexOf(anchor, at + 1)) {
        for (String marker : BY_ANCHOR.get(anchor)) {
          int start = at - marker.indexOf(anchor);
          if (text.regionMatches(true, start, marker, 0, marker.length())) {
            found.add(
                new Found(requireNonNull(BY_TEXT.get(marker)), start, start + marker.length()));
          }
        }
      }
    }
    found.sort(comparingInt(Found::start));
    Matcher talk = TALK_OF_TAGS.matcher(text).useTransparentBounds(true);
    List<Found> meant = new ArrayList<>();
    int talkEnd = 0;
    for (Found each : found) {
      if (each.marker == ANSWER_START && talk.region(each.start, text.length()).lookingAt()) {
        talkEnd = talk.end();
      } else if (each.start >= talkEnd) {
        meant.add(each);
      }
    }
    return meant;
  }
}
