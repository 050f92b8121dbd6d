package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/api"
)

// fieldFlag is a flag that sets a field of a request. A message is written as
// its values in order, so that a cell is "3,4" and a sudoku move "3,4=7". The
// items of a list are split by spaces or semicolons.
type fieldFlag struct {
	message protoreflect.Message
	field   protoreflect.FieldDescriptor
}

// addFieldFlags gives each field of a request a flag: --count-limit for count_limit.
func addFieldFlags(flags *pflag.FlagSet, request protoreflect.Message, except ...protoreflect.Name) {
	fields := request.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if slices.Contains(except, field.Name()) {
			continue
		}
		flag := flags.VarPF(fieldFlag{request, field}, strings.ReplaceAll(string(field.Name()), "_", "-"), "", "")
		if field.Kind() == protoreflect.BoolKind {
			flag.NoOptDefVal = "true"
		}
	}
}

// describeFlagsInHelp gives field flags their fields' comments. It waits until
// help is asked for, because loading the comments would slow every start.
func describeFlagsInHelp(root *cobra.Command) {
	help := root.HelpFunc()
	root.SetHelpFunc(func(command *cobra.Command, args []string) {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if f, ok := flag.Value.(fieldFlag); ok {
				flag.Usage = f.Usage()
			}
		})
		help(command, args)
	})
}

// Usage describes the flag, for help and for shell completion.
func (f fieldFlag) Usage() string {
	// Pflag would take the first word in backquotes for the name of the value.
	usage := strings.ReplaceAll(api.Comment(f.field), "`", "")
	if enum := f.field.Enum(); enum != nil {
		usage += " One of " + api.EnumChoices(enum) + "."
	}
	return usage
}

func (f fieldFlag) String() string { return "" }

func (f fieldFlag) Type() string {
	if f.field.IsList() {
		return fmt.Sprintf(`"%s …"`, notation(f.field))
	}
	return notation(f.field)
}

func notation(field protoreflect.FieldDescriptor) string {
	switch {
	case field.Enum() != nil:
		return "name"
	case field.Message() == nil:
		return field.Kind().String()
	case api.IsScalar(field):
		return "duration"
	}
	var parts []string
	for i, fields := 0, field.Message().Fields(); i < fields.Len(); i++ {
		if part := fields.Get(i); api.IsScalar(part) {
			parts = append(parts, string(part.Name()))
		} else {
			parts = append(parts, notation(part))
		}
	}
	return strings.Join(parts, ",")
}

func (f fieldFlag) Set(text string) error {
	if api.IsScalar(f.field) && !f.field.IsList() {
		_, err := setField(f.message, f.field, []string{text})
		return err
	}
	items := []string{text}
	if f.field.IsList() {
		items = strings.FieldsFunc(strings.ReplaceAll(text, ", ", ","), func(r rune) bool { return r == ';' || unicode.IsSpace(r) })
	}
	for _, item := range items {
		rest, err := setField(f.message, f.field, strings.Split(strings.ReplaceAll(strings.Trim(item, "()"), "=", ","), ","))
		if err == nil && len(rest) > 0 {
			err = errors.New("too many values")
		}
		if err != nil {
			return fmt.Errorf("%w; write it as %s", err, f.Type())
		}
	}
	return nil
}

// setField sets a field, or adds one item to it, from the first words. It returns the others.
func setField(message protoreflect.Message, field protoreflect.FieldDescriptor, words []string) (rest []string, err error) {
	if len(words) == 0 {
		if field.Enum() != nil {
			return nil, nil // An enum has a default, so it may be left off the end.
		}
		return nil, fmt.Errorf("the %s is missing", field.Name())
	}
	var value protoreflect.Value
	if api.IsScalar(field) {
		value, err = api.ParseScalar(field, words[0])
		rest = words[1:]
	} else {
		if value = message.NewField(field); field.IsList() {
			value = value.List().NewElement()
		}
		rest, err = setFields(value.Message(), words)
	}
	switch {
	case err != nil:
		return nil, err
	case field.IsList():
		message.Mutable(field).List().Append(value)
	default:
		message.Set(field, value)
	}
	return rest, nil
}

// setFields fills a message's fields in order. A list takes all the words that are left.
func setFields(message protoreflect.Message, words []string) (rest []string, err error) {
	fields := message.Descriptor().Fields()
	for i := 0; i < fields.Len() && err == nil; i++ {
		words, err = setField(message, fields.Get(i), words)
		for fields.Get(i).IsList() && len(words) > 0 && err == nil {
			words, err = setField(message, fields.Get(i), words)
		}
	}
	return words, err
}
