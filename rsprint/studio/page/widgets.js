// Settings that are better picked by eye. Each is a function from the form's field to an element.

export const widgets = {};
