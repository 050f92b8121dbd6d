package cli

import (
	"strings"

	"github.com/puzzled/puzzled/internal/api"
)

// Choices returns the words that a shell may complete the flag with: an enum's values.
func (f fieldFlag) Choices() []string {
	enum := f.field.Enum()
	if enum == nil {
		return nil
	}
	return strings.Split(api.EnumChoices(enum), ", ")
}
