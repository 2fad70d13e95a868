/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-7EMQFCBG.js";import"./chunk-645HQEFM.js";import"./chunk-L2CZWGIW.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
