"""How authors differ in their semantic fields (Pavlyshenko 2016)."""
