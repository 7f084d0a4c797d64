package ui

import (
	"context"

	"lupus/p2p"
	"lupus/ui/internal/kit"
)

// join asks a table for a seat or a place to watch. That can take seconds, so
// a sheet says so meanwhile, and closing it gives up.
func (a *app) join(ask func(context.Context, Device, p2p.Visitor) error, watch bool) {
	v, ok := a.visitor()
	if !ok {
		return
	}
	v.Watch = watch
	ctx, cancel := context.WithCancel(a.line.ctx)
	from, here := a.sheet, placeOf(a.snapshot)
	a.door.joining, a.sheet = cancel, a.joining
	a.call(func(d Device) error { return ask(ctx, d, v) }, func(err error) {
		defer cancel()
		if ctx.Err() != nil {
			return
		}
		a.sheet = nil
		if err != nil {
			a.complain(err)
			if placeOf(a.snapshot) == here {
				a.sheet = from // with the code still in it, to be corrected
			}
		}
	})
	a.redraw()
}

func (d *door) giveUp() {
	if d.joining != nil {
		d.joining()
	}
}

func (a *app) joining() sheet {
	return sheet{
		title:   a.Say("app.join.joining"),
		body:    kit.Column(kit.Small(a.Say("app.join.knocking")), a.working()),
		patient: true,
		actions: kit.Secondary(a.Say("app.cancel"), a.dismiss),
	}
}

// byCode asks for a join code: to join a table, or to find one's own again.
func (a *app) byCode() sheet {
	join := func(watch bool) func() {
		return func() {
			code := a.door.code
			a.join(func(ctx context.Context, d Device, v p2p.Visitor) error { return d.JoinCode(ctx, code, v) }, watch)
		}
	}
	return sheet{
		title: a.Say("app.home.by-code"),
		actions: kit.Column(
			kit.Small(a.Say("app.join.where")),
			kit.Field{
				Name: "code", Text: a.door.code, Hint: a.Say("app.code"),
				OnChange: func(code string) { a.door.code = code }, OnSubmit: join(false),
			},
			kit.Row(
				kit.If(a.snapshot.Table == nil, kit.Secondary(a.Say("app.join.watch"), join(true))),
				kit.Primary(a.Say("app.join.join"), join(false)),
			),
		),
	}
}

// noTable is byCode with the likely reasons why the list is empty.
func (a *app) noTable() sheet {
	var causes []kit.Node
	for _, cause := range a.NoTableCauses() {
		causes = append(causes, kit.Panel(kit.Body(cause).Sized(14)))
	}
	s := a.byCode()
	s.title, s.body = a.Say("app.join.none"), kit.Column(causes...)
	return s
}
