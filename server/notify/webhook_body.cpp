#include "server/notify/webhook_body.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "proto/messages/unicode.hpp"

namespace connectn::server::notify {
namespace {

/// Discord takes 2,000 characters, and the others take more. One code point may count as two.
constexpr int most_code_points = 990;

/// This stands for whatever comes before and after a user's text.
constexpr char outside = '\0';

struct LookAlike {
  char markup;
  std::string_view harmless;
};

/// These are the full-width forms, except for the narrower ratio sign and one-dot leader.
constexpr auto look_alikes = std::to_array<LookAlike>({
    {'@', "＠"},
    {'#', "＃"},
    {'<', "＜"},
    {'>', "＞"},
    {'[', "［"},
    {']', "］"},
    {'*', "＊"},
    {'_', "＿"},
    {'~', "～"},
    {'`', "｀"},
    {'|', "｜"},
    {'\\', "＼"},
    {'$', "＄"},
    {';', "；"},
    {':', "\u2236"},
    {'.', "\u2024"},
});

bool is_digit(char letter) { return std::isdigit(static_cast<unsigned char>(letter)) != 0; }
bool is_alphanumeric(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

/// Whether a markup character stands where it means nothing, so that an ordinary name can keep it.
/// The examples are `ada_b`, `Cup #3`, `J. Smith` and `Round 1: blitz`.
bool is_harmless_between(char before, char letter, char after) {
  switch (letter) {
    case '_': return is_alphanumeric(before) && is_alphanumeric(after);
    case '#': return is_digit(after);
    case '.': return after == ' ' || after == outside;
    case ':':
    case ';': return after == ' ';
    default: return false;
  }
}

std::string without_markup(std::string_view users_text, bool begins_line) {
  const std::string text = outside + proto::clean_text(users_text, most_code_points) + outside;
  std::string result;
  // A line that begins with "- ", "+ " or "1. " is a list, and an indented one is code. An
  // invisible word joiner in front prevents both.
  const char first = text[1];
  if (begins_line && (is_digit(first) || first == '-' || first == '+' || first == ' ')) {
    result = "\u2060";
  }
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const auto* found = std::ranges::find(look_alikes, text[at], &LookAlike::markup);
    if (found == look_alikes.end() || is_harmless_between(text[at - 1], text[at], text[at + 1])) {
      result += text[at];
    } else {
      result += found->harmless;
    }
  }
  return result;
}

std::string message_of(const ChannelPost& post) {
  std::string message;
  for (const auto& piece : post.pieces) {
    const auto* users = std::get_if<ChannelPost::UsersText>(&piece);
    const bool begins_line = message.empty() || message.ends_with('\n');
    const std::string next =
        users != nullptr ? without_markup(users->text, begins_line) : std::get<std::string>(piece);
    if (proto::count_code_points(message + next) > most_code_points) return message + "…";
    message += next;
  }
  return message;
}

/// Slack demands these three entities, and Mattermost reads them as Markdown does.
std::string with_entities(std::string_view message) {
  std::string text;
  for (const char letter : message) {
    switch (letter) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      default: text += letter;
    }
  }
  return text;
}

}  // namespace

std::string webhook_body(const ChannelPost& post) {
  const std::string message = message_of(post);
  // Slack and Mattermost read `text`, and Discord reads the other two.
  nlohmann::json body{{"text", with_entities(message)}, {"content", message}};
  body["allowed_mentions"]["parse"] = nlohmann::json::array();
  return body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace connectn::server::notify
