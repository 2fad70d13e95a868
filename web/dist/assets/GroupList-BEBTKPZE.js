/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-JHOOU7UZ.js";import"./chunk-EHXUMDKF.js";import"./chunk-LJRUOM5S.js";import"./chunk-XPLDOTVO.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
