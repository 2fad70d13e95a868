/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-LGSRCR2D.js";import"./chunk-VWOA5VTD.js";import"./chunk-EQUZN75X.js";import"./chunk-7C2MDOGV.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
