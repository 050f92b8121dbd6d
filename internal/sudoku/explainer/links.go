package explainer

type link struct{}
