"""rsprint"""
