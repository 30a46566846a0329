"""An immutable scene in millimetres, text measuring, and one small writer a format."""
