#include "client/address/handover_link.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <optional>
#include <vector>
#include "proto/address/pasted_text.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view take_fragment = "#take=";

/// The words of the text, with each link rewritten as `SERVER/CODE`.
std::vector<std::string> handover_words(std::string_view pasted) {
  std::string text = proto::normalized_paste(pasted);
  for (auto fragment = proto::ascii_lower(text).find(take_fragment); fragment != std::string::npos;
       fragment = proto::ascii_lower(text).find(take_fragment)) {
    // Chat apps add queries of their own to links.
    const auto word = text.find_last_of(" \t\n", fragment) + 1;
    auto base_end = std::min(text.find('?', word), fragment);
    if (base_end > word && text[base_end - 1] == '/') --base_end;
    text.replace(base_end, fragment + take_fragment.size() - base_end, "/");
  }
  return proto::pasted_words(text);
}

std::optional<std::string> handover_code_in(std::string_view word) {
  std::string code = proto::ascii_lower(word.substr(word.rfind('/') + 1));
  return proto::is_token(code) ? std::optional(code) : std::nullopt;
}

}  // namespace

bool is_handover_link(std::string_view text) {
  return proto::ascii_lower(proto::normalized_paste(text)).contains(take_fragment) ||
         std::ranges::any_of(proto::pasted_words(text), [](const std::string& word) {
           return word.contains('/') && handover_code_in(word);
         });
}

std::expected<HandoverLink, std::string> parse_handover_link(std::string_view text,
                                                             std::string_view usual_server) {
  const std::vector<std::string> words = handover_words(text);
  std::optional<HandoverLink> found;
  for (const std::string& word : words) {
    const auto code = handover_code_in(word);
    // In a sentence, a code alone could be meant for any server that the sentence names.
    if (!code || (!word.contains('/') && words.size() > 1)) continue;
    const auto server = word.contains('/')
                            ? proto::parse_exact_server(word.substr(0, word.rfind('/')))
                            : proto::parse_server(usual_server);
    if (!server) return std::unexpected(server.error());
    if (found && found->code != *code) {
      return std::unexpected("You gave two different handover links. Give only one.");
    }
    // A message may have both the link and the command.
    if (!found || !found->server.is_encrypted()) found = {*server, *code};
  }
  if (found) return *found;
  return std::unexpected(fmt::format(
      "That is not a whole handover link, which ends in a code of {} of the characters 0 to 9 and "
      "a to f. `connectn handover` makes one on the other device.",
      proto::token_length));
}

std::string HandoverOffer::terms() const {
  return fmt::format("Whoever uses this first gets {}. It works once, within 10 minutes.",
                     contents);
}

std::string HandoverOffer::caveats() const {
  std::vector<std::string_view> sentences{invitation.caveat};
  if (invitation.link_caveat != invitation.caveat) sentences.push_back(invitation.link_caveat);
  if (invitation.link.starts_with("http://")) {
    sentences.emplace_back(
        "The link is not encrypted, so use it only on a network that you trust.");
  }
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string HandoverOffer::text() const {
  std::string text =
      fmt::format("{}\nIn a terminal on the other device:\n    {}", terms(), invitation.command);
  if (!invitation.link.empty()) text += "\nOr in its browser:\n    " + invitation.link;
  if (const std::string warnings = caveats(); !warnings.empty()) text += '\n' + warnings;
  return text;
}

}  // namespace connectn::client
