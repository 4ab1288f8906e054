#include "server/core/model/player_name.hpp"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <stdexcept>

namespace connectn::server {
namespace {

using icu::UnicodeString;

void throw_if_failed(const icu::ErrorCode& status) {
  if (status.isFailure() != 0) throw std::runtime_error(status.errorName());
}

UnicodeString normalized(const UnicodeString& text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  icu::ErrorCode status;
  const icu::Normalizer2* normalizer = form(status);
  throw_if_failed(status);
  UnicodeString result = normalizer->normalize(text, status);
  throw_if_failed(status);
  return result;
}

UnicodeString case_folded(const UnicodeString& text) {
  return normalized(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

/// Unicode's own mapping of each character to the one that it can be confused with (UTS 39).
UnicodeString skeleton_of(const UnicodeString& text) {
  icu::ErrorCode status;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(status));
  UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, skeleton, status);
  throw_if_failed(status);
  return skeleton;
}

UnicodeString significant_characters(std::string_view name) {
  const UnicodeString text =
      normalized(UnicodeString::fromUTF8(name), icu::Normalizer2::getNFKCInstance);
  UnicodeString kept;
  for (int32_t index = 0; index < text.length(); index = text.moveIndex32(index, 1)) {
    const UChar32 character = text.char32At(index);
    const bool is_blank = u_isUWhiteSpace(character) != 0 ||
                          u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    // The log, links and `admin` write a name after an @, so `@Ada` has to be Ada.
    const bool is_leading_at = character == u'@' && kept.isEmpty() != 0;
    if (!is_blank && !is_leading_at) kept.append(character);
  }
  return kept;
}

}  // namespace

PlayerName PlayerName::of(std::string_view text) {
  const UnicodeString characters = significant_characters(text);
  PlayerName name{.text = std::string(text)};
  // A skeleton can bring capitals back: that of the digit 0 is the letter O.
  case_folded(skeleton_of(case_folded(characters))).toUTF8String(name.caseless);
  skeleton_of(characters).toUTF8String(name.skeleton);
  return name;
}

bool PlayerName::equals_ignoring_case(const PlayerName& other) const {
  return case_folded(significant_characters(text))
             .compare(case_folded(significant_characters(other.text))) == 0;
}

}  // namespace connectn::server
