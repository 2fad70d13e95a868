/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-Y2K2TPVD.js";import"./chunk-ZTWQRN4V.js";import"./chunk-IPH7NCH6.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
