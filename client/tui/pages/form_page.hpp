#pragma once

#include "client/menu/form.hpp"
#include "client/tui/drawing/line_editor.hpp"
#include "client/tui/pages/page_stack.hpp"

namespace connectn::client {

/// Asks a form's questions and opens what it asks for. If that fails, the form is still there with
/// all its answers.
class FormPage final : public Page {
 public:
  FormPage(PageStack& stack, Form form, StatusMessage status = {});

  void press(const Key& key) override;
  bool takes_text() const override { return true; }
  bool paste(const Paste& pasted) override;
  void draw(Canvas& canvas) const override;
  void revealed(const StatusMessage& status) override;

 private:
  FormField& field() { return form_.fields[static_cast<std::size_t>(chosen_)]; }
  void choose(int index);
  void edit(const Key& key);
  void turn_option(const Key& key);
  void send();

  PageStack& stack_;
  Form form_;
  int chosen_ = 0;
  LineEditor editor_;
  /// True until the chosen field is edited. The first typed character then replaces the field's
  /// text.
  bool untouched_ = true;
  StatusMessage status_;
};

}  // namespace connectn::client
