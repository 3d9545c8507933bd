#include "walls/words.hpp"

#include <algorithm>

#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

/// Each list has a blank before and after every word.
namespace vocabulary {
constexpr std::string_view solid =
    " collision collide collider collidable collideable colliding colision colisione colisao colisor kollision"
    " collisione solid blocked blocking blocker impassable impassible ";
constexpr std::string_view wall = " wall obstacle barrier block ";
constexpr std::string_view walkable = " walkable passable traversable ";
constexpr std::string_view negation = " no non not un without ignore disable disabled ";
constexpr std::string_view passable =
    " ladder rope vine climb climbable stair door doorway oneway way semi semisolid through trigger sensor event portal"
    " teleport warp exit spike hazard trap damage hurt hurtbox kill death bridge air empty ";
constexpr std::string_view actor =
    " player hero spawn spawner start enemy enemie mob monster npc coin item pickup collectable collectible key goal"
    " checkpoint camera ";
constexpr std::string_view floor = " floor ground grass path road sand land terrain ";
constexpr std::string_view liquid = " water lava acid pit hole sea river lake ";
constexpr std::string_view suggestive = " platform bound boundary boundarie border ";
/// With these, a word for walls may mean art, or walls for something other than the player.
constexpr std::string_view qualifier =
    " top up down back background bg behind shadow deco decor decoration art color colour debug old fake secret"
    " breakable destructible enemy enemie npc mob monster ai camera bullet projectile light sight vision ";
constexpr std::string_view filler =
    " layer map mask tile tilemap object obj data grid int level area zone shape box boxe rect line is has can left"
    " right bottom north south east west move movement ";
}  // namespace vocabulary

bool is_among(std::string_view list, const std::string& word) {
  if (list.find(' ' + word + ' ') != std::string_view::npos) return true;
  return word.ends_with('s') && list.find(' ' + word.substr(0, word.size() - 1) + ' ') != std::string_view::npos;
}

/// Splits a word that was written as one: "nocollide", "collisionlayer".
void add_word(std::vector<std::string>& words, const std::string& word) {
  const auto is_core = [](const std::string& part) {
    return is_among(vocabulary::solid, part) || is_among(vocabulary::wall, part) ||
           is_among(vocabulary::walkable, part);
  };
  const auto is_affix = [](const std::string& part) {
    return is_among(vocabulary::negation, part) || is_among(vocabulary::filler, part);
  };
  constexpr std::size_t longest_compound = 24;
  for (std::size_t cut = 2; word.size() <= longest_compound && cut + 2 < word.size(); ++cut) {
    const std::string first = word.substr(0, cut);
    const std::string second = word.substr(cut);
    if ((is_core(first) && is_affix(second)) || (is_core(second) && is_affix(first))) {
      add_word(words, first);
      return add_word(words, second);
    }
  }
  if (word.size() > 1 && !is_among(vocabulary::filler, word)) words.push_back(word);
}

bool is_foreign(char c) { return static_cast<unsigned char>(c) >= 0x80; }

std::vector<std::string> words_of(std::string_view name) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto is_small = [](char c) { return (c >= 'a' && c <= 'z') || is_foreign(c); };
  std::vector<std::string> words;
  std::string word;
  for (const char c : name) {
    if (!word.empty() && !is_small(c) && (!is_capital(c) || is_small(word.back())))
      add_word(words, lower_case(std::exchange(word, "")));
    if (is_capital(c) || is_small(c)) word += c;
  }
  add_word(words, lower_case(word));
  return words;
}

/// A property with no value says so by being there.
std::optional<bool> truth_of(const std::string& value) {
  const std::string word = lower_case(value);
  if (word.empty() || word == "true" || word == "1" || word == "yes") return true;
  if (word == "false" || word == "0" || word == "no" || word == "none") return false;
  return std::nullopt;
}

Meaning meaning_of_property(const std::string& key, const std::string& value) {
  if (is_among(" type kind class tiletype tile_type tag ", lower_case(key))) return meaning_of(value);
  const Meaning named = meaning_of(key);
  const std::optional<bool> truth = truth_of(value);
  if (named == Meaning::solid || named == Meaning::wall) {
    if (truth == true) return Meaning::solid;
    if (truth == false) return named == Meaning::solid ? Meaning::open : Meaning::none;
    const Judgement of_value{meaning_of(value)};
    if (of_value.names_a_wall() || is_among(" full all ", lower_case(value))) return Meaning::solid;
    return of_value.is_passable() ? Meaning::open : Meaning::unclear;
  }
  if (named != Meaning::open || !truth) return Meaning::none;
  if (*truth) return Meaning::open;
  const std::vector<std::string> words = words_of(key);
  return words.size() == 1 && is_among(vocabulary::walkable, words.front()) ? Meaning::solid : Meaning::none;
}

}  // namespace

Meaning meaning_of(std::string_view name) {
  constexpr std::size_t longest_name = 128;
  if (name.empty() || name.size() > longest_name) return Meaning::none;
  const std::vector<std::string> words = words_of(name);
  const auto has = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(list, word); });
  };
  if (has(vocabulary::walkable)) return has(vocabulary::negation) ? Meaning::solid : Meaning::open;
  if (has(vocabulary::passable)) return Meaning::open;
  if (has(vocabulary::solid) || has(vocabulary::wall)) {
    if (has(vocabulary::negation)) return Meaning::open;
    // A word of another script may be a negation.
    if (has(vocabulary::qualifier) || std::ranges::any_of(name, is_foreign)) return Meaning::unclear;
    if (has(vocabulary::solid)) return Meaning::solid;
    if (!is_among(vocabulary::wall, words.back())) return Meaning::unclear;
    return words.size() == 1 ? Meaning::wall : Meaning::kind_of_wall;
  }
  if (has(vocabulary::actor)) return Meaning::actor;
  if (has(vocabulary::liquid)) return Meaning::liquid;
  if (has(vocabulary::suggestive)) return Meaning::unclear;
  return !words.empty() && is_among(vocabulary::floor, words.back()) ? Meaning::floor : Meaning::none;
}

Judgement judge(const Marks& marks) {
  Judgement best;
  int best_rank = 0;
  const auto consider = [&](Meaning meaning, const std::string& label, bool by_property) {
    int rank = meaning == Meaning::none ? 0 : 3;
    if (meaning == Meaning::floor || meaning == Meaning::liquid || meaning == Meaning::actor) rank = 1;
    if (by_property && meaning == Meaning::unclear) rank = 2;
    if (by_property && meaning == Meaning::open) rank = 4;
    if (by_property && meaning == Meaning::solid) rank = 5;
    if (rank <= best_rank) return;
    best_rank = rank;
    best = {meaning, label, by_property};
  };
  consider(meaning_of(marks.type), marks.type, false);
  consider(meaning_of(marks.name), marks.name, false);
  for (const std::string& tag : marks.tags) consider(meaning_of(tag), tag, false);
  for (const auto& [key, value] : marks.properties)
    consider(meaning_of_property(key, value), truth_of(value) == true ? key : key + '=' + value, true);
  return best;
}

std::vector<std::string> labels_of(const Marks& marks) {
  std::vector<std::string> labels{marks.type, marks.name};
  labels.insert(labels.end(), marks.tags.begin(), marks.tags.end());
  for (const auto& [key, value] : marks.properties) {
    if (truth_of(value) == true) labels.push_back(key);
    labels.push_back(key + '=' + value);
  }
  std::erase(labels, "");
  return labels;
}

}  // namespace mapsight::basefinder
