/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-OUMHFFXW.js";import"./chunk-WKDGHIKV.js";import"./chunk-2BFV6H53.js";import"./chunk-2GATREVV.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
