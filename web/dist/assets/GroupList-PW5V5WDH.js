/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-RBJGNDDS.js";import"./chunk-ZWJ43MTM.js";import"./chunk-F3Y5Z4RE.js";import"./chunk-QZ5RBANB.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
