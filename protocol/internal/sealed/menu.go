package sealed

// A Menu is a public list of rows, of which a seat chooses one in secret. A row
// gives each slot a value.
type Menu struct {
	Inputs *Inputs  // may be nil if no expression has terms
	Slots  int      // the length of a row
	Rows   [][]Cell // at least one; a slot is the sum of the cells that name it
}

// A Cell is what one row puts in one slot.
type Cell struct {
	Slot int
	Expr Expr
}

// An Expr is a constant plus a sum of terms.
type Expr struct {
	Const int64
	Terms []Term
}

// A Term is a multiple of one of a menu's inputs.
type Term struct {
	Input int
	Times int64
}

// Inputs are the values that menus refer to. Menus that share one Inputs share
// the work of hashing and verifying it.
type Inputs Batch

// NewInputs makes inputs of a copy of values.
func NewInputs(values []Value) *Inputs { return (*Inputs)(NewBatch(values)) }

var noInputs = NewInputs(nil)

func (m Menu) inputs() *Inputs {
	if m.Inputs == nil {
		return noInputs
	}
	return m.Inputs
}

func (m Menu) digest() digest {
	if len(m.Rows) == 0 {
		panic("sealed: menu has no rows")
	}
	numbers := 1
	for _, row := range m.Rows {
		numbers++
		for _, cell := range row {
			numbers += 3 + 2*len(cell.Expr.Terms)
		}
	}
	rows := appendNumber(make([]byte, 0, 8*numbers), len(m.Rows))
	for _, row := range m.Rows {
		rows = appendNumber(rows, len(row))
		for _, cell := range row {
			rows = appendNumber(rows, cell.Slot)
			rows = appendNumber(rows, cell.Expr.Const)
			rows = appendNumber(rows, len(cell.Expr.Terms))
			for _, term := range cell.Expr.Terms {
				rows = appendNumber(appendNumber(rows, term.Input), term.Times)
			}
		}
	}
	return hash("menu", m.inputs().digest[:], number(m.Slots), rows)
}

// evaluate returns the slots of a public row.
func (m Menu) evaluate(row int) []Value {
	slots := make([]Value, m.Slots)
	for _, cell := range m.Rows[row] {
		v := slots[cell.Slot].Shift(cell.Expr.Const)
		for _, term := range cell.Expr.Terms {
			v = v.Add(m.inputs().values[term.Input].Scale(term.Times))
		}
		slots[cell.Slot] = v
	}
	return slots
}

// fold returns the sum over rows i and slots s of byRow[i]·bySlot[s] times the
// menu's value there. It works on scalars alone, so that each input appears
// once, and takes the same steps whatever they are.
//
// byRow may be longer than the menu, which is then padded with its last row.
// Padding with zeros would add a row that anyone could choose.
func (m Menu) fold(byRow, bySlot []scalar) valueSum {
	weights := make([]scalar, len(m.Rows))
	for i, weight := range byRow {
		row := min(i, len(m.Rows)-1)
		weights[row] = weights[row].add(weight)
	}

	inputs := m.inputs().values
	byInput, used := make([]scalar, len(inputs)), make([]bool, len(inputs))
	var constant scalar
	for i, row := range m.Rows {
		for _, cell := range row {
			weight := weights[i].mul(bySlot[cell.Slot])
			if cell.Expr.Const != 0 {
				constant = constant.add(weight.mul(integer(cell.Expr.Const)))
			}
			times, product := int64(1), weight // most terms have the multiplier of the one before
			for _, term := range cell.Expr.Terms {
				if term.Times != times {
					times = term.Times
					product = weight.mul(integer(term.Times))
				}
				byInput[term.Input] = byInput[term.Input].add(product)
				used[term.Input] = true
			}
		}
	}

	room := 1 + m.Slots + 3 // the constant, and what [Key.ReadChoice] adds
	for _, is := range used {
		if is {
			room++
		}
	}
	total := valueSum{make(sum, 0, room), make(sum, 0, room)}
	total.add(constant, Plain(1))
	for j, input := range inputs {
		if used[j] {
			total.add(byInput[j], input)
		}
	}
	return total
}
