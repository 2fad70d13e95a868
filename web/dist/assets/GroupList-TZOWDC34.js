/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-UNCIAAJG.js";import"./chunk-FNKXAKXZ.js";import"./chunk-USYT5CNV.js";import"./chunk-DXDWHSQP.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
